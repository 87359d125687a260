"""Which Python runs a notebook."""

from jupyter_client.kernelspec import KernelSpecManager


class OwnKernel(KernelSpecManager):
    """With no folders to search, Jupyter offers one kernel: the Python that is running it."""

    def _kernel_dirs_default(self) -> list[str]:
        return []
