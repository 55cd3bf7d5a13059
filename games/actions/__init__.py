"""The only writers. Each action is one transaction, and returns what happened.

An action raises `Refusal` and changes nothing, or commits before it returns. Telling the room
is the caller's job, so that nothing is ever published that was not saved.
"""
