"""The workshop and its editors. They change plain data; each game's part is in its own `editor`."""
