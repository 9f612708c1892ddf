"""What a worker process needs on Windows, and Python does not do there. Elsewhere this is empty."""

import sys

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes
    from multiprocessing.connection import PipeConnection
    from multiprocessing.context import get_spawning_popen

    BELOW_NORMAL_PRIORITY_CLASS = 0x4000
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE = 0x2000
    JOB_OBJECT_EXTENDED_LIMIT_INFORMATION = 9

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = wintypes.HANDLE

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    class JobObject:
        """Holds a process and all that it starts. They end when it is closed, or when this process does."""

        def __init__(self, process: int) -> None:
            self._handle = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
            limits = _Limits(flags=JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE)
            _kernel.SetInformationJobObject(
                self._handle,
                JOB_OBJECT_EXTENDED_LIMIT_INFORMATION,
                ctypes.byref(limits),
                ctypes.sizeof(limits),
            )
            _kernel.AssignProcessToJobObject(self._handle, wintypes.HANDLE(process))

        def close(self) -> None:
            _kernel.CloseHandle(self._handle)

    def lower_priority(process: int) -> None:
        _kernel.SetPriorityClass(wintypes.HANDLE(process), BELOW_NORMAL_PRIORITY_CLASS)

    class HandedOver:
        """A pipe's end as an argument for a new process, which owns it from the start.

        Python would keep a duplicate here for it to fetch. If it died first, the pipe would never break.
        """

        def __init__(self, end: PipeConnection) -> None:
            self._end = end

        def __reduce__(self) -> tuple[type, tuple[int]]:
            child = get_spawning_popen()
            assert child is not None
            return PipeConnection, (child.duplicate_for_child(self._end.fileno()),)
