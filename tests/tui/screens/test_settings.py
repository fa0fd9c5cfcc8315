from got_tui.tui.screens.settings import SettingsScreen
from got_tui.tui.settings.store import SettingsFile
from tests.tui.screens.playing import new_profile, playing


async def test_changes_show_at_once_and_are_kept():
    async with playing() as ann:
        await ann.press("s")
        await ann.click("Your name")
        await ann.fill_in("  Arya\u202e  Stark ")
        await ann.click("Always stop")
        await ann.click("‹ 0.8")
        await ann.click("Theme")
        await ann.sees("Arya Stark")
        theme = ann.app.look.name
        await ann.press("up", "left")
        await ann.sees("▸ Язык +‹ Русский")
        await ann.press("escape")
        await ann.sees("Играть с ботами")
    kept = SettingsFile().settings
    assert (kept.name, kept.always_stop, kept.pace) == ("Arya Stark", True, 0.4)
    assert (kept.language, kept.theme) == ("ru", theme)
    assert theme != "default"


async def test_a_key_is_remapped_unless_it_is_taken():
    async with playing(size=(100, 70)) as ann:
        await ann.press("s")
        await ann.click("Change keys")
        await ann.click("home.settings")
        await ann.is_at("PressKey")
        await ann.press("p")
        await ann.sees("That key is taken by: Play against bots")
        await ann.press("enter", "enter")
        await ann.is_at("PressKey")
        await ann.press("z")
        await ann.sees("Settings +z")
        await ann.press("escape", "escape")
        await ann.sees("z +Settings")
        await ann.press("z")
        await ann.is_at("SettingsScreen")
    assert SettingsFile().settings.keys == {"home.settings": ("z",)}


async def test_without_files_no_path_is_shown():
    profile = new_profile()
    profile.files = False
    async with playing(profile, (250, 40), home=SettingsScreen) as ann:
        await ann.sees("Change keys")
        assert "settings.toml" not in ann.text
