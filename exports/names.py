"""File names."""

import re


def file_name(title: str, extension: str) -> str:
    """Letters and digits of any script, so that it is safe in a header and on any file system."""
    stem = "-".join(re.findall(r"[^\W_]+", title)).encode()[:180].decode(errors="ignore")
    return f"{stem or 'campaign'}.{extension}"
