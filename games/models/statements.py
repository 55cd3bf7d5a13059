"""Plain SQL for the paths where the ORM's cost shows: moves, visits, access checks and imports.

The ORM takes several times longer to build one of these than the database takes to run it.
They send no signals and follow no relations.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeAlias, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model
from django.db.models.expressions import Col

Row = TypeVar("Row", bound=Model)
_Converter: TypeAlias = tuple[int, Callable[..., object], Col]


def find(model: type[Row], *, lock: bool = False, flag: str = "", **equal: object) -> Row | None:
    """The one row with these values, and with `flag` set. A flag can select a partial index."""
    database = connections[DEFAULT_DB_ALIAS]
    fields = _fields(model)
    statement = _select(model, tuple(equal), flag)
    if lock and database.features.has_select_for_update:
        statement += " FOR UPDATE"
    with database.cursor() as cursor:
        cursor.execute(
            statement, [fields[name].get_db_prep_value(v, database) for name, v in equal.items()]
        )
        found = cursor.fetchone()
    if found is None:
        return None
    values = list(found)
    for place, convert, column in _converters(model):
        values[place] = convert(values[place], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, list(fields), values)


def select_in(
    model: type[Model], names: tuple[str, ...], keys: Sequence[object], *, lock: bool = False
) -> list[tuple[Any, ...]]:
    """Reads raw values from the rows whose first named field is among `keys`.

    With `lock` it locks them, and leaves out any that another transaction has locked.
    """
    database = connections[DEFAULT_DB_ALIAS]
    key = _fields(model)[names[0]]
    columns = ", ".join(f'"{_fields(model)[name].column}"' for name in names)
    places = ", ".join(["%s"] * len(keys))
    statement = f'SELECT {columns} FROM "{model._meta.db_table}" WHERE "{key.column}" IN ({places})'
    if lock and database.features.has_select_for_update:
        statement += " FOR UPDATE SKIP LOCKED"
    with database.cursor() as cursor:
        cursor.execute(statement, [key.get_db_prep_value(value, database) for value in keys])
        return list(cursor.fetchall())


def update(rows: Sequence[Model], names: tuple[str, ...]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    values = [[*_values(row, names, database), row.pk] for row in rows]
    with database.cursor() as cursor:
        cursor.executemany(_update(type(rows[0]), names), values)


def insert(rows: Sequence[Model]) -> None:
    """Inserts rows whose keys the database chooses, and gives each its key."""
    keys = insert_values(type(rows[0]), values_of(rows))
    for row, key in zip(rows, keys, strict=True):
        row.pk, row._state.adding, row._state.db = key, False, DEFAULT_DB_ALIAS


def values_of(rows: Sequence[Model]) -> list[list[Any]]:
    """Returns each row as the plain values that `insert_values` takes."""
    database, names = connections[DEFAULT_DB_ALIAS], _names_without_key(type(rows[0]))
    return [_values(row, names, database) for row in rows]


def insert_values(
    model: type[Model], rows: Sequence[list[Any]], on_conflict: str = ""
) -> list[int]:
    """Inserts many rows with each statement, and returns the keys that the database chose.

    With an `on_conflict` clause the keys mean nothing.
    """
    database, fields = connections[DEFAULT_DB_ALIAS], _fields(model)
    names = _names_without_key(model)
    columns = ", ".join(f'"{fields[name].column}"' for name in names)
    start = f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES '
    size = min(500, database.ops.bulk_batch_size([fields[name] for name in names], rows))
    keys: list[int] = []
    with database.cursor() as cursor:
        for batch in (rows[at : at + size] for at in range(0, len(rows), size)):
            statement = start + ", ".join([f"({', '.join(['%s'] * len(names))})"] * len(batch))
            statement += on_conflict
            values = [value for row in batch for value in row]
            if database.vendor == "sqlite":
                # SQLite numbers them in turn, and its older versions have no RETURNING.
                cursor.execute(statement, values)
                keys += range(cursor.lastrowid - len(batch) + 1, cursor.lastrowid + 1)
            else:
                cursor.execute(f'{statement} RETURNING "id"', values)
                keys += [key for (key,) in cursor.fetchall()]
    return keys


@cache
def _names_without_key(model: type[Model]) -> tuple[str, ...]:
    return tuple(name for name, field in _fields(model).items() if not field.primary_key)


def _values(row: Model, names: tuple[str, ...], database: BaseDatabaseWrapper) -> list[Any]:
    """Asks Django to prepare only the values that a database driver cannot take as they are."""
    fields, values = _fields(type(row)), vars(row)
    return [
        value
        if (value := values[name]) is None or type(value) in (str, int, bool)
        else fields[name].get_db_prep_save(value, database)
        for name in names
    ]


@cache
def _fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _select(model: type[Model], names: tuple[str, ...], flag: str) -> str:
    fields = _fields(model)
    columns = ", ".join(f'"{field.column}"' for field in fields.values())
    conditions = [f'"{fields[name].column}" = %s' for name in names]
    if flag:
        conditions.append(f'"{fields[flag].column}"')
    return f'SELECT {columns} FROM "{model._meta.db_table}" WHERE {" AND ".join(conditions)}'


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> str:
    changes = ", ".join(f'"{_fields(model)[name].column}" = %s' for name in names)
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE "id" = %s'


@cache
def _converters(model: type[Model]) -> list[_Converter]:
    """SQLite gives times, flags and UUIDs back as text and numbers."""
    operations = connections[DEFAULT_DB_ALIAS].ops
    columns = [field.cached_col for field in _fields(model).values()]
    return [
        (place, convert, column)
        for place, column in enumerate(columns)
        for convert in operations.get_db_converters(column)
    ]
