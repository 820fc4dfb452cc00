# Builds the three parts of the wheel that are not plain Python.
cmake_minimum_required(VERSION 3.25)
project(outflank LANGUAGES CXX)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

add_subdirectory(libs/engine)
add_subdirectory(proto)
add_subdirectory(web)
