"""Runs in the Python whose memory the build keeps."""

import os
import sys

with open('/tmp/errors', 'w') as sys.stderr:
    try:
        sys.path.insert(0, '')
        from _harness import main

        main.start()
        # The small zip takes the large one's place, and its index is read now, once for all.
        os.replace('/tmp/core.zip', main.__loader__.archive)
        main.__loader__.invalidate_caches()
        main.__loader__.find_spec('any')
    except BaseException:
        sys.excepthook(*sys.exc_info())
        raise
