"""Digests, commitments and proofs: SHA-256 and HMAC over msgpack with sorted keys."""

import hashlib
import hmac
import unicodedata
from collections.abc import Sequence

import msgspec

from got_tui.core.cards.face import CardFace
from got_tui.core.decks.deck import Deck
from got_tui.net.protocol.frames import Malformed
from got_tui.net.protocol.messages import Deal

SECRET_BYTES = 32
_DIGEST_BYTES = 16
_PASSWORD_ROUNDS = 20_000
_sorted = msgspec.msgpack.Encoder(order="sorted").encode


def canonical(value: object) -> bytes:
    try:
        return _sorted(value)
    except TypeError:
        raise Malformed("a map's keys must be text") from None


def hashed(label: str, *parts: object) -> bytes:
    return hashlib.sha256(canonical((label, *parts))).digest()


def digest(packed: bytes) -> bytes:
    return hashlib.sha256(packed).digest()[:_DIGEST_BYTES]


def commitment(nonce: bytes, deck: Deck) -> bytes:
    """Binds a player to a deck and a nonce. The nonce is also the salt that hides the deck."""
    return hashed("player", nonce, deck.house, deck.agendas, deck.plots, deck.cards)


def seal(secret: bytes, deal: Deal, faces: Sequence[CardFace]) -> bytes:
    players = [(player.name, player.house, player.commitment) for player in deal.players]
    return hashed("host", secret, deal.game, deal.engine, deal.rules, players, faces)


def seed(secret: bytes, nonces: Sequence[bytes]) -> bytes:
    return hashed("seed", secret, nonces)


def password_key(password: str, table: str) -> bytes:
    if not password:
        return b""
    typed = unicodedata.normalize("NFC", password).encode(errors="replace")
    salt = f"got-tui {table.upper()}".encode()
    return hashlib.pbkdf2_hmac("sha256", typed, salt, _PASSWORD_ROUNDS)


def proof(key: bytes, challenge: bytes) -> bytes:
    return hmac.digest(key, challenge, "sha256") if key else b""


def proves(offered: bytes, key: bytes, challenge: bytes) -> bool:
    return bool(key) and hmac.compare_digest(offered, proof(key, challenge))
