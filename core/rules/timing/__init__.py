"""How one action resolves, and when players may take one."""
