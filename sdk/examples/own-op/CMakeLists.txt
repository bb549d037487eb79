cmake_minimum_required(VERSION 3.25)
project(acme LANGUAGES CXX)

find_package(tac REQUIRED)
tac_add_backend(acme SOURCES Acme.cpp SPECS acme.yaml
                     REWRITES acme.irdl acme.pdll LIBRARIES acme_ptq.mlir)
