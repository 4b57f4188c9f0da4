# Compiles HiGHS in batches of files, so that its large headers are read once a batch. That takes a
# third of the time. A toolchain file is the only way to pass a setting through highs-sys.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24 CACHE STRING "")
