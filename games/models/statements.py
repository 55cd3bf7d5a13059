"""The plain statements that every move runs, each written out once.

The ORM takes several times longer to build one of these than the database takes to run it.
They send no signals, and everything off the move's path uses the ORM.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeAlias, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model
from django.db.models.expressions import Col

Row = TypeVar("Row", bound=Model)
Statement: TypeAlias = tuple[str, list[Any]]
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


def update(row: Model, names: tuple[str, ...]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    fields = _fields(type(row))
    values = [fields[name].get_db_prep_save(getattr(row, name), database) for name in names]
    with database.cursor() as cursor:
        cursor.execute(_update(type(row), names), [*values, row.pk])


def insert(row: Model) -> None:
    """For a row whose key the database chooses."""
    database = connections[DEFAULT_DB_ALIAS]
    statement, values = inserting([row])
    with database.cursor() as cursor:
        if database.features.can_return_columns_from_insert:
            cursor.execute(f'{statement} RETURNING "id"', values)
            (row.pk,) = cursor.fetchone()
        else:
            cursor.execute(statement, values)
            row.pk = cursor.lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def inserting(rows: Sequence[Model]) -> Statement:
    """What would insert these rows, to be run later or in another process."""
    database = connections[DEFAULT_DB_ALIAS]
    model = type(rows[0])
    fields = [field for field in _fields(model).values() if not field.primary_key]
    values = [
        field.get_db_prep_save(getattr(row, field.attname), database)
        for row in rows
        for field in fields
    ]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(rows))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES {places}', values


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
