"""Describes the public Python names, commands and settings of the code that it is run in."""

import inspect
import json
from dataclasses import fields
from importlib import import_module

import django
from django.conf import settings
from django.core.management import get_commands, load_command_class

PACKAGES = ["games.rules", "games.notation", "games.solver", "games.pictures", "games.models"]


def parameters(function):
    """Each as its name, whether it can be given by position, and whether it is required."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [
        [each.name, each.kind != each.KEYWORD_ONLY, each.default is each.empty]
        for each in found
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]


def python_names():
    names = {"freecell_site.asgi.application": [], "freecell_site.cli.main": []}
    for name in names:
        module, _, member = name.rpartition(".")
        names[name] = parameters(getattr(import_module(module), member))
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            value, path = getattr(package, name), f"{package.__name__}.{name}"
            is_ours = getattr(value, "__module__", "").startswith("games.")
            names[path] = parameters(value) if is_ours else []
            if is_ours and inspect.isclass(value):
                ours = [base for base in value.__mro__ if base.__module__.startswith("games.")]
                for member in {key for base in ours for key in vars(base) if key[0] != "_"}:
                    method = getattr(value, member)
                    is_method = inspect.isroutine(method)
                    names[f"{path}.{member}"] = parameters(method) if is_method else []
    return names


def flags():
    ours = {name: app for name, app in get_commands().items() if app in ("games", "freecell_site")}
    parsers = {
        name: load_command_class(app, name).create_parser("", name) for name, app in ours.items()
    }
    return [
        f"{name} {flag}"
        for name, parser in parsers.items()
        for flag in parser._option_string_actions
    ]


def describe():
    return {
        "python": dict(sorted(python_names().items())),
        "flags": sorted(flags()),
        "settings": sorted(
            name for name in dir(settings) if name.startswith(("FREECELL", "REDIS"))
        ),
        "limits": sorted(field.name for field in fields(settings.FREECELL_LIMITS)),
    }


if __name__ == "__main__":
    django.setup()
    print(json.dumps(describe()))
