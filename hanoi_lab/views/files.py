"""Writing a file so that a failure leaves the old one as it was."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import messages


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield an empty file with the same suffix as path. If the block ends well, it takes path's place.

    A place that cannot be written raises an OSError, fit to show to a user, before the block starts.
    """
    final = Path(os.path.realpath(Path(path).expanduser()))  # write through a link, as open() does
    draft = final.parent / f".hanoi-{secrets.token_hex(4)}{Path(path).suffix}"
    names = {"path": path, "folder": Path(path).parent}
    try:
        is_folder, exists = final.is_dir(), final.exists()
        draft.touch(exist_ok=False)  # tempfile would make it readable by its owner only
    except (FileNotFoundError, NotADirectoryError):
        raise FileNotFoundError(messages.NO_FOLDER.format(**names)) from None
    except OSError as error:
        if isinstance(error, PermissionError) or error.errno == errno.EROFS:
            raise PermissionError(messages.READ_ONLY_FOLDER.format(**names)) from None
        raise OSError(messages.CANNOT_WRITE.format(reason=error.strerror, **names)) from None
    try:
        if is_folder:
            raise IsADirectoryError(messages.IS_A_FOLDER.format(**names))
        if exists and not os.access(final, os.W_OK):
            raise PermissionError(messages.READ_ONLY_FILE.format(**names))
        if exists and not final.is_file():  # a device or a pipe must stay what it is
            raise OSError(messages.NOT_A_FILE.format(**names))
        yield draft
        if exists:
            shutil.copymode(final, draft)
        try:
            draft.replace(final)
        except PermissionError:  # Windows, while Excel or a player has the file open
            raise PermissionError(messages.READ_ONLY_FILE.format(**names)) from None
    finally:
        draft.unlink(missing_ok=True)
