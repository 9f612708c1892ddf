"""What the protocol needs of a transport."""

from typing import Protocol


class Channel(Protocol):
    """Whole texts, in order and in private. Once it is closed or cut, using it raises ConnectionError."""

    @property
    def origin(self) -> str:
        """The address at its other end."""

    async def receive(self) -> str: ...

    async def send(self, text: str) -> None: ...

    async def close(self) -> None: ...
