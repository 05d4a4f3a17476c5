"""Many PEs on one node."""

import os
import resource
import shutil

import jobs

NOBODY = 65534


def test_256_pes_as_an_ordinary_user_with_1024_descriptors():
    # The install may lie where only its owner can go.
    prefix = jobs.scratch() / "public"
    for part in ("bin", "lib"):
        shutil.copytree(
            jobs.PREFIX / part, prefix / part, symlinks=True, ignore=shutil.ignore_patterns("*.a")
        )
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
    result = jobs.run(
        [prefix / "bin/oshrun", "-np", 256, jobs.program("limits/crowd.c", f"-Wl,-rpath,{prefix}/lib")],
        cwd=prefix,
        preexec_fn=jobs.under_limit(resource.RLIMIT_NOFILE, 1024),
        timeout=120,
        **user,
    ).check()
    private_kib = int(result.stdout)
    print(f"256 PEs: {result.seconds:.2f} s, at most {private_kib} KiB of private memory each")
    assert 0 < private_kib < 5 * 1024
