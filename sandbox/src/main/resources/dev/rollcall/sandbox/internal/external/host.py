"""Runs a player that is written in Python, and speaks Rollcall's protocol for it.

The arguments are a copy of the player's text, the name of its file, and a limit on memory in bytes.
"""

from __future__ import annotations

import contextlib
import io
import json
import os
import random
import signal
import sys
import threading
import time
import traceback
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any, Callable, NoReturn

PROTOCOL = 1
PARAMETERS = {
    "choose": "view, legal",
    "explore": "view, legal",
    "finished": "view, result",
    "learn": "step",
}
OPTIONAL_FUNCTIONS = ("finished", "value", "explore", "learn")
MOST_PRINTED_AT_ONCE = 64_000
SECONDS_FOR_TENTATIVE_ANSWERS = 0.05
SECONDS_BETWEEN_REPORTS = 0.1
SAVE_AS_UTF_8 = "In your editor, choose Save As, and then the encoding UTF-8."

# A search rolls thousands of times. After this many rolls in one decision, it gets a generator in this process.
MOST_ROLLS = 20
LARGEST_DIE = 2**30

# The folders of this file and of Python's libraries. A traceback leaves their frames out.
NOT_THE_PLAYERS = tuple(os.path.join(folder, "") for folder in sys.path if folder)


class Members(SimpleNamespace):
    """A JSON object, whose members are read with a dot. It can be the key of a dict."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(repr(self))

    def __repr__(self) -> str:
        return "(" + ", ".join(f"{name}={value!r}" for name, value in vars(self).items()) + ")"

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"there is no member {name!r}. The members are: {', '.join(vars(self))}")


class NeedsDice(BaseException):
    """Stops a player that uses chance in a tentative question."""


class Unusable(Exception):
    """The file is not a player of this game."""


class Connection:
    """The lines to and from Rollcall. They use copies of the standard streams, so printing cannot spoil them."""

    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "r", encoding="utf-8")
        self.replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        self.decode = json.JSONDecoder(object_hook=lambda members: Members(**members)).decode
        self.lock = threading.Lock()
        self.printed: list[bytes] = []
        self.room = MOST_PRINTED_AT_ONCE

    def receive(self) -> Any:
        line = self.requests.readline()
        if not line:
            os._exit(0)
        return self.decode(line)

    def send(self, message: dict[str, Any] | None) -> None:
        """Sends what the player has printed, and then the message."""
        with self.lock:
            text, self.printed = b"".join(self.printed).decode("utf-8", "replace"), []
            lines = ([{"print": text}] if text else []) + ([] if message is None else [message])
            try:
                self.replies.write("".join(json.dumps(line) + "\n" for line in lines))
                self.replies.flush()
            except OSError:
                os._exit(0)


class Printer(io.BytesIO):
    """Lies under standard output, as sys.stdout.buffer. It keeps the start of what is printed during each request."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def write(self, data: Any) -> int:
        connection = self.connection
        if connection.room > 0:
            with connection.lock:
                connection.printed.append(bytes(data[: connection.room]))
            connection.room -= len(data)
        return len(data)

    def close(self) -> None:
        """Does nothing, because a player that replaces sys.stdout goes on printing here."""


class Keyboard(io.TextIOBase):
    """Takes the place of standard input. An exception would not do, because many programs catch it and ask again."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def read(self, size: int | None = -1) -> NoReturn:
        message = "it waited for typing\nNobody is at the keyboard. Decide from the view alone, and leave input() out."
        here: FrameType = sys._getframe()
        self.connection.send(failure("input", message, traceback.extract_stack(here)))
        os._exit(1)

    def readline(self, size: int | None = -1) -> NoReturn:
        self.read()


class SeatDice(random.Random):
    """Stands behind the module random, so that chance comes from the seat's dice and the game's seed."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.own = random.Random(0)
        self.gauss_next = None
        self.begin(0)

    def begin(self, seed: int | None, tentative: bool = False) -> None:
        """Begins a decision. With a seed, the seat's dice are not rolled."""
        self.given_seed = seed
        self.tentative = tentative
        self.is_seeded = False
        self.rolls = 0
        self.gauss_next = None

    def roll(self, sides: int) -> int:
        if self.tentative:
            raise NeedsDice
        self.rolls += 1
        self.connection.send({"roll": sides})
        return int(self.connection.receive().face)

    def generator(self) -> random.Random:
        if not self.is_seeded:
            self.own.seed(self.roll(LARGEST_DIE) if self.given_seed is None else self.given_seed)
            self.is_seeded = True
        return self.own

    def _randbelow(self, count: int) -> int:
        """randint, randrange and choice all call this. A small die lets a solver try every face."""
        if self.given_seed is None and not self.is_seeded and self.rolls < MOST_ROLLS and 0 < count <= LARGEST_DIE:
            return self.roll(count) - 1
        return self.generator().randrange(count)

    def random(self) -> float:
        return self.generator().random()

    def getrandbits(self, bits: int) -> int:
        return self.generator().getrandbits(bits)

    def seed(self, *arguments: Any, **options: Any) -> None:
        """Does nothing, because the game's seed decides."""


class Host:
    """Answers Rollcall's requests by calling the player's functions."""

    def __init__(self, source: str, file: str) -> None:
        self.source = source
        self.file = file
        self.connection = Connection()
        self.dice = SeatDice(self.connection)
        name = os.path.splitext(file)[0]
        self.player = ModuleType("player" if name in sys.modules else name)

        # The number of the request that is under way, and the index of its current question.
        self.working: tuple[int, int] | None = None
        self.requests = 0

    def serve(self) -> NoReturn:
        printer = Printer(self.connection)
        sys.stdout = io.TextIOWrapper(printer, encoding="utf-8", errors="replace", write_through=True)
        sys.stderr = io.TextIOWrapper(printer, encoding="utf-8", errors="replace", write_through=True)
        sys.stdin = Keyboard(self.connection)
        for name in random.__all__:
            if hasattr(self.dice, name):
                setattr(random, name, getattr(self.dice, name))
        threading.Thread(target=self.report_progress, daemon=True).start()
        while True:
            request = self.connection.receive()
            self.connection.room = MOST_PRINTED_AT_ONCE
            self.requests += 1
            self.working = (self.requests, 0)
            try:
                reply = self.answer(request)
            except BaseException as error:
                reply = explain(error)
            self.report(self.working[1] if "error" in reply else 0)
            self.working = None
            self.connection.send(reply)

    def report(self, index: int) -> None:
        if index > 0:
            self.connection.send({"working": index})

    def report_progress(self) -> None:
        """Says which question is under way, so that a player that is stuck can be told where."""
        reported = None
        parent = os.getppid()
        while os.getppid() == parent:
            time.sleep(SECONDS_BETWEEN_REPORTS)
            working = self.working
            if working is not None:
                self.connection.send(None)
                self.report(working[1] if working != reported else 0)
            reported = working
        os._exit(0)

    def answer(self, request: Any) -> dict[str, Any]:
        if request.type == "hello":
            return self.load()
        if request.type in ("choose", "explore"):
            return {"answers": self.choose_each(request)}
        self.dice.begin(None)
        if request.type == "value":
            value = float(self.player.value(request.view))
            if value - value != 0:
                raise ValueError(f"value returned {value}, which is not an ordinary number")
            return {"value": value}
        if request.type == "finished":
            self.player.finished(request.view, request.result)
        else:
            self.player.learn(request)
        return {}

    def load(self) -> dict[str, Any]:
        sys.path.insert(0, os.getcwd())
        sys.argv = [self.file]
        self.player.__file__ = os.path.abspath(self.file)
        sys.modules[self.player.__name__] = self.player
        exec(compile(self.source, self.file, "exec", dont_inherit=True), vars(self.player))
        if not any(name == "choose" or name.startswith("should_") for name in vars(self.player)):
            raise Unusable(
                f"{self.file} defines no player\n"
                "At the left margin, and not inside a class, define choose(view, legal) or a function such as should_roll(view)."
            )
        can = [name for name in OPTIONAL_FUNCTIONS if callable(getattr(self.player, name, None))]
        return {"protocol": PROTOCOL, "can": can}

    def choose_each(self, request: Any) -> list[str]:
        tentative = vars(request).get("tentative", False)
        seeds = vars(request).get("seeds")
        stop_at = time.monotonic() + SECONDS_FOR_TENTATIVE_ANSWERS
        answers: list[str] = []
        try:
            for index, view in enumerate(request.views):
                self.working = (self.requests, index)
                if request.legal[index] is not None:
                    choose = self.chooser(request.type, request.legal[index])
                if index == 0 or not tentative:
                    self.dice.begin(seeds[index] if seeds else None, tentative)
                answers.append(choose(view))
                if tentative and time.monotonic() > stop_at:
                    break
        except BaseException as error:
            if not tentative or isinstance(error, MemoryError):
                raise
        return answers

    def chooser(self, name: str, legal: list[str]) -> Callable[[Any], str]:
        """The function that picks among these actions: the one of this name, or else one such as should_roll."""
        functions = vars(self.player)
        if name in functions:
            return lambda view: str(functions[name](view, list(legal)))
        questions = ["should_" + action.replace("-", "_") for action in legal] if len(legal) == 2 else []
        for index, question in enumerate(questions):
            if question in functions:
                return yes_or_no(functions[question], question, legal[index], legal[1 - index])
        raise Unusable(
            f"{self.file} has no function that chooses between {', '.join(legal)}\n"
            "Define choose(view, legal), which returns one of the names in the list legal."
        )


def yes_or_no(function: Callable[[Any], Any], name: str, yes: str, no: str) -> Callable[[Any], str]:
    def choose(view: Any) -> str:
        answer = function(view)
        if answer not in (True, False):
            raise TypeError(f"{name} returned {answer!r}, but it must return True or False")
        return yes if answer else no

    return choose


def failure(cause: str, message: str, stack: traceback.StackSummary) -> dict[str, Any]:
    frames = [
        {"file": os.path.basename(frame.filename), "line": frame.lineno or 0, "function": frame.name}
        for frame in reversed(stack)
        if not frame.filename.startswith((*NOT_THE_PLAYERS, "<"))
    ]
    return {"error": message[:2000], "cause": cause, "frames": frames[:20]}


def describe(error: SyntaxError) -> str:
    place = f"{os.path.basename(error.filename)}:{error.lineno}: " if error.filename else ""
    advice = "\n" + SAVE_AS_UTF_8 if "U+FFFD" in str(error) or "can't decode byte" in str(error) else ""
    return f"{place}{type(error).__name__}: {error.msg}\n{(error.text or '').rstrip()}{advice}"


def explain(error: BaseException) -> dict[str, Any]:
    if isinstance(error, MemoryError):
        RESERVE.clear()
        # The player's variables may be what fills the memory.
        traceback.clear_frames(error.__traceback__)
    stack = traceback.extract_tb(error.__traceback__)
    if isinstance(error, (SyntaxError, ValueError)) and "cannot contain null bytes" in str(error):
        return failure("syntax", "one of its files is not saved as UTF-8\n" + SAVE_AS_UTF_8, stack)
    if isinstance(error, SyntaxError):
        return failure("syntax", describe(error), stack)
    if isinstance(error, SystemExit):
        return failure("exit", "it ended its process\nReturn an answer, and leave exit() out.", stack)
    if isinstance(error, MemoryError):
        return failure("memory", "it filled its memory\nLook for a list that grows without end.", stack)
    if isinstance(error, Unusable):
        return failure("unusable", str(error), stack)
    message = f"{type(error).__name__}: {error}"
    if isinstance(error, TypeError) and "() " in message and "argument" in message and stack[-1].filename == __file__:
        name = str(error).partition("(")[0]
        message += f"\nRollcall calls this function, so it must begin with: def {name}({PARAMETERS.get(name, 'view')}):"
    return failure("exception", message, stack)


# Memory that is released when there is no more, to leave room for reporting that.
RESERVE = [bytearray(4 << 20)]


def main(source_copy: str, file: str, memory: str) -> None:
    # Rollcall deals with Ctrl-C, and may still have questions afterwards.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Not every system has this limit.
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (int(memory), int(memory)))
    with open(source_copy, encoding="utf-8") as source:
        host = Host(source.read(), os.path.basename(file))
    host.serve()


if __name__ == "__main__":
    main(*sys.argv[1:])
