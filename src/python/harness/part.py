"""One part of a run: the program's top level, or one function call after it."""

from collections.abc import Callable, Iterable

from . import host
from .host import TYPE_CHECKING, Message

if TYPE_CHECKING:
    from typing import NoReturn

# Room to print the whole word list, on one line or on many.
MAX_CHARACTERS = 1_000_000
MAX_LINES = 60_000
KEPT_OF_A_FLOOD = 10_000
MAX_LIVE_EVENTS = 2_000


class Halt(BaseException):
    """Unwinds the program. Every later step raises it again, so `except:` cannot hold it."""


class Part:
    def __init__(self, lines: Iterable[str], step_budget: int, is_live: bool) -> None:
        self.answers = iter(lines)
        self.steps = 0
        self.step_limit = self._step_budget = step_budget
        # The count past which steps.py next does more than count.
        self.next_review = 0
        self._steps_at_halt: int | None = None
        self.ending: Message | None = None
        self.events: list[Message] = []
        self.before_waiting: Callable[[], None] = lambda: None
        self._unsealed: list[str] = []
        self._place: Message | None = None
        self._characters = 0
        self._lines = 0
        self._live_events_left = MAX_LIVE_EVENTS if is_live else 0

    def halt(self, ending: Message) -> NoReturn:
        self.ending = self.ending or ending
        self._steps_at_halt = self.steps_taken()
        self.next_review = 0
        raise Halt

    def steps_taken(self) -> int:
        return self._steps_at_halt or self.steps

    def write(self, text: str, place: Message | None) -> bool:
        """Record output, and say whether there was room for it."""
        if self.ending:
            raise Halt
        if place != self._place:
            self.seal_output()
            self._place = place
        self._unsealed.append(text)
        if self._live_events_left:
            self._send_live({'kind': 'output', 'text': text, 'place': place})
        self._characters += len(text)
        self._lines += text.count('\n')
        if self._characters <= MAX_CHARACTERS and self._lines <= MAX_LINES:
            return True
        self.cut_flood()
        return False

    def add(self, event: Message) -> bool:
        """Record a plot, which counts as output, and say whether there was room for it."""
        if self.ending:
            raise Halt
        self.seal_output()
        self._characters += len(repr(event))
        if self._characters > MAX_CHARACTERS:
            return False
        self.events.append(event)
        return True

    def ask(self, prompt: str, site: str, place: Message | None) -> str:
        if self.ending:
            raise Halt
        self.seal_output()
        answer = next(self.answers, None)
        event = {'kind': 'input', 'prompt': prompt, 'answer': answer, 'site': site, 'place': place}
        self.events.append(event)
        if answer is None:
            self.before_waiting()
            self.halt({'kind': 'waiting'})
        self.step_limit = self.steps + self._step_budget
        if self._live_events_left:
            self._send_live(event)
        return answer

    def seal_output(self) -> None:
        """Turn what was written since the last event into one event."""
        if self._unsealed:
            text = ''.join(self._unsealed)
            self.events.append({'kind': 'output', 'text': text, 'place': self._place})
            self._unsealed = []

    def cut_flood(self) -> None:
        """Keep only the start of what was printed since the last question."""
        self.seal_output()
        start = len(self.events)
        while start and self.events[start - 1]['kind'] == 'output':
            start -= 1
        flood, self.events[start:] = self.events[start:], []
        room = KEPT_OF_A_FLOOD
        for event in flood:
            if room <= 0:
                break
            self.events.append({**event, 'text': event['text'][:room]})
            room -= len(event['text'])

    def _send_live(self, event: Message) -> None:
        """Sent as it happens, so that it survives if the interpreter has to be killed."""
        self._live_events_left -= 1
        host.send({'kind': 'event', 'event': event})


# Outside a run there is no budget and nothing to answer with, and output is dropped.
current = Part([], step_budget=0, is_live=False)
