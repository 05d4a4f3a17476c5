#compdef oshrun oshcc oshc++ oshcxx oshfort oshinfo oshprof oshbench

case $service in
oshrun)
    _arguments -S -A '-*' \
        '(-n -np --np)'{-n,-np,--np}'[number of PEs]:count: ' \
        '*-x[set or pass on a variable]:variable:_parameters -g "*export*"' \
        '--bind-to[the CPUs that each PE may use]:binding:(share core hwthread socket numa none)' \
        '(-N --ppn --npernode)'{-N,--ppn,--npernode}'[number of PEs on each node]:count: ' \
        '--map-by[where PEs go]:mapping:(slot node hwthread core socket numa ppr\:)' \
        '--report-bindings[print the host and CPUs of each PE]' \
        '*--genv[set a variable for every program]:variable:_parameters -g "*export*":value: ' \
        '*--env[set a variable for this program]:variable:_parameters -g "*export*":value: ' \
        '--wdir[start the program in this folder]:folder:_directories' \
        '(-l --tag-output)'{-l,--tag-output}'[start each line with its PE]' \
        '--output-filename[send the output of each PE to FILE.PE]:file:_files' \
        '--stdin[the PE that reads standard input]:PE:(none)' \
        '--check[report wrong calls, deadlocks and races]' \
        '--profile=-[profile the job and print a summary]::folder:_directories' \
        '--timeout[end the job after this long]:seconds: ' \
        '--virtual-nodes[treat the PEs as several nodes]:count: ' \
        '*'{-H,--host}'[hosts to run on]:hosts:_sequence _hosts' \
        '--hostfile[a file of hosts]:file:_files' \
        '--launcher[hand the job over]:launcher:(srun mpirun mpiexec mpiexec.hydra flux none)' \
        '--preload[run an Open MPI binary on this library]' \
        '--dry-run[print how the job would start]' \
        '--oversubscribe[always allowed]' \
        '--allow-run-as-root[always allowed]' \
        '(- *)'{-h,--help}'[print help]' \
        '(- *)'{-V,--version}'[print the version]' \
        '*::program:_normal'
    ;;
oshinfo | oshprof | oshbench)
    _gnu_generic
    ;;
*)
    [[ $PREFIX == --* ]] && compadd -- --showme{,:command,:compile,:link,:incdirs,:libdirs,:libs,:version}
    _files
    ;;
esac
