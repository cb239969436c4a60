"""Handing a thread's result to whoever awaits it. They may have given up meanwhile, and then it is dropped."""

from asyncio import Future
from typing import TypeVar

T = TypeVar("T")


def succeed(answer: Future[T], result: T) -> None:
    if not answer.done():
        answer.set_result(result)


def fail(answer: Future[T], error: Exception) -> None:
    if not answer.done():
        answer.set_exception(error)
