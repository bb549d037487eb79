"""The packages work away from the checkout, and other projects can build on them."""

import shutil
import subprocess

import pytest
from conftest import BUILD, ROOT

from sdk import build_project, call

PROGRAM = """
#include "core/pipeline/FileIo.h"
#include "core/pipeline/TacModule.h"

int main(int, char **argv) {
  tac::TacModule pipeline({}, llvm::cantFail(tac::Registry::discover({PLUGINS}, {})));
  pipeline.setImporter(std::make_unique<tac::FileImporter>(argv[1]));
  pipeline.setExporter(std::make_unique<tac::FileExporter>(tac::FileExporter::Paths{argv[2]}));
  llvm::outs() << llvm::cantFail(pipeline.run()).ops.size();
}
"""


@pytest.mark.parametrize("generator", ["TGZ", "DEB"])
def test_a_package_does_the_main_job(tmp_path, generator):
    call("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", tmp_path)
    if generator == "TGZ":
        call("tar", "xf", *tmp_path.glob("*.tar.gz"), cwd=tmp_path)
        [root] = tmp_path.glob("tac-*/")
    else:
        call("dpkg-deb", "--extract", *tmp_path.glob("*.deb"), tmp_path / "deb")
        root = tmp_path / "deb/usr"
    example = root / "share/tac/examples/shapes"
    command = [root / "bin/tac-driver", example / "shapes.tflite", "-o", tmp_path / "out.tflite"]
    done = subprocess.run(
        [*command, "--calibration", example / "calibration.npy"],
        env={"LD_DEBUG": "libs"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "dB SQNR" in done.stdout, done.stderr[-1000:]
    assert "libLiteRt.so" in done.stderr
    assert str(ROOT) not in done.stderr and "libLLVM" not in done.stderr
    assert "calibration" in (root / "share/man/man1/tac-driver.1").read_text()


def test_completion(prefix):
    script = f"""
        source {prefix}/share/bash-completion/completions/tac-driver
        COMP_WORDS=(tac-driver bench "$2") COMP_CWORD=2
        _tac_driver {prefix}/bin/tac-driver "$2" "$1"
        echo "${{COMPREPLY[@]}}"
    """
    assert call("bash", "-c", script, "-", "bench", "--time").split() == ["--time-budget"]
    assert call("bash", "-c", script, "-", "--device", "N").split() == ["NPU"]


def test_fetch_content_needs_no_llvm(driver):
    upstream = driver.folder / "upstream"
    shutil.copytree(ROOT / "sdk", upstream / "sdk")
    shutil.copy(ROOT / "CMakeLists.txt", upstream)
    git = ["git", "-C", upstream, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for words in [["init", "-b", "main"], ["add", "."], ["commit", "-m", "The SDK"]]:
        call(*git, *words)
    source = shutil.copytree(ROOT / "sdk/examples/minimal", driver.folder / "source")
    fetch = f"""include(FetchContent)
        FetchContent_Declare(tac GIT_REPOSITORY {upstream.as_uri()} GIT_TAG main)
        FetchContent_MakeAvailable(tac)"""
    project = source / "CMakeLists.txt"
    project.write_text(project.read_text().replace("find_package(tac REQUIRED)", fetch))
    plugins = build_project(source, driver.folder / "build")
    assert "LLVM" not in (driver.folder / "build/CMakeCache.txt").read_text()
    assert "MINIMAL" in driver.show("devices", "--plugins", plugins)


def test_a_program_links_the_installed_core(prefix, tmp_path):
    (tmp_path / "main.cpp").write_text(PROGRAM)
    (tmp_path / "CMakeLists.txt").write_text("""
        cmake_minimum_required(VERSION 3.25)
        project(program LANGUAGES CXX)
        find_package(tac REQUIRED COMPONENTS core)
        add_executable(program main.cpp)
        target_link_libraries(program PRIVATE tac::pipeline)
        target_compile_definitions(program PRIVATE PLUGINS="${TAC_INSTALLED_PLUGINS}")
    """)
    build_project(tmp_path, tmp_path / "build", CMAKE_PREFIX_PATH=prefix)
    model = prefix / "share/tac/examples/shapes/shapes.tflite"
    assert int(call(tmp_path / "build/program", model, tmp_path / "out.tflite")) >= 6
    assert (tmp_path / "out.tflite").read_bytes()[4:8] == b"TFL3"
