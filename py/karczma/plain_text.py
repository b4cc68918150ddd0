"""A user's file as text."""

# What Polish editors save in, past and present. Among all encodings a short file would be guessed wrong.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "iso8859-2", "cp852", "mac-latin2"),
)


def encoding_of(data: bytes) -> str:
    # 3rd party: PyPI chardet. The browser fetches it when this import first fails.
    import chardet

    found = chardet.detect(
        # Lines that end in CR alone would make it answer "Mac", whatever the letters say.
        data.rstrip(b"\x1a").replace(b"\r", b"\n"),
        max_bytes=len(data) + 1,
        include_encodings=_ENCODINGS,
        no_match_encoding="utf-8",
        compat_names=False,
    )["encoding"]
    return "utf-8" if found in (None, "ascii") else str(found)


def decode_text(data: bytes) -> str:
    """A byte that means nothing in the file's encoding becomes U+FFFD. The end-of-file mark of DOS is dropped."""
    return data.decode(encoding_of(data), "replace").rstrip("\x1a")
