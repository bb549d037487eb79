cmake_minimum_required(VERSION 3.25)
project(app C)
find_package(tac REQUIRED)

add_executable(app app.c)
target_link_libraries(app PRIVATE tac::runtime)
