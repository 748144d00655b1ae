"""The fields of a sampler's error: `sampler`, `parameter` and `element`."""


class ErrorsOf:
    """Gives the package's own errors the fields that the extension gives the library's."""

    __slots__ = ("_name",)

    def __init__(self, name: str) -> None:
        self._name = name

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, TypeError | ValueError):
            fields = vars(error)
            fields["sampler"] = fields.get("sampler") or self._name.partition("/")[0]
            fields.setdefault("parameter", None)
            fields.setdefault("element", None)
