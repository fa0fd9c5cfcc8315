"""Screens served over SSH, many from one process."""
