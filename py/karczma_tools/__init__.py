"""Tools for developers, outside the wheel: the benchmark, the pictures, and the makers and measurers of the games."""
