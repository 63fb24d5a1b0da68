"""Loading the kernel ahead of its first use."""

from manche.solver import hosts


def is_compiled() -> bool:
    return True


def warm_up() -> None:
    hosts.load_kernel(hosts.MODULE_PATH)
