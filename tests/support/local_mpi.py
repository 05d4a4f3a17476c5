"""Settings for jobs that run MPI beside the library."""

# Keeps MPI on this host's memory and loopback, and spares it the search for networks.
LOCAL_MPI = {
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_oob_tcp_if_include": "lo",
    "OMPI_MCA_mpi_yield_when_idle": "1",
    # Otherwise mpirun sleeps for a second or two as it ends a failed job.
    "OMPI_MCA_odls_base_sigkill_timeout": "0",
    "UCX_TLS": "tcp,self",
    "UCX_NET_DEVICES": "lo",
}
