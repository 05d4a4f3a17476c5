complete -c oshrun -s n -o np -l np -x -d 'Number of PEs'
complete -c oshrun -s x -x -a '(set --export --names)' -d 'Set or pass on a variable'
complete -c oshrun -l bind-to -x -a 'share core hwthread socket numa none' -d 'The CPUs that each PE may use'
complete -c oshrun -s N -l npernode -l ppn -x -d 'Number of PEs on each node'
complete -c oshrun -l map-by -x -a 'slot node hwthread core socket numa ppr:' -d 'Where PEs go'
complete -c oshrun -l report-bindings -d 'Print the host and CPUs of each PE'
complete -c oshrun -l genv -x -d 'Set a variable for every program'
complete -c oshrun -l env -x -d 'Set a variable for this program'
complete -c oshrun -l wdir -x -a '(__fish_complete_directories)' -d 'Start the program in this folder'
complete -c oshrun -s l -l tag-output -d 'Start each line with its PE'
complete -c oshrun -l output-filename -r -d 'Send the output of each PE to FILE.PE'
complete -c oshrun -l stdin -x -a none -d 'The PE that reads standard input'
complete -c oshrun -l check -d 'Report wrong calls, deadlocks and races'
complete -c oshrun -l profile -d 'Profile the job and print a summary'
complete -c oshrun -l timeout -x -d 'End the job after this many seconds'
complete -c oshrun -l virtual-nodes -x -d 'Treat the PEs as several nodes'
complete -c oshrun -s H -l host -x -a '(__fish_print_hostnames)' -d 'Hosts to run on'
complete -c oshrun -l hostfile -r -d 'A file of hosts'
complete -c oshrun -l launcher -x -a 'srun mpirun mpiexec mpiexec.hydra flux none' -d 'Hand the job over'
complete -c oshrun -l preload -d 'Run an Open MPI binary on this library'
complete -c oshrun -l dry-run -d 'Print how the job would start'
complete -c oshrun -l oversubscribe -l allow-run-as-root -d 'Always allowed'

for command in oshrun oshinfo oshprof
    complete -c $command -s h -l help -d 'Print help'
    complete -c $command -s V -l version -d 'Print the version'
end

complete -c oshprof -l format -x -a 'summary csv json' -d 'What to print'
complete -c oshprof -l html -d 'Also write one offline page'
complete -c oshprof -l timeline -d 'Also write the timeline'

complete -c oshbench -l rows -x -d 'The rows to run'
complete -c oshbench -l sizes -x -d 'Sizes, and ranges that double'
complete -c oshbench -l time -x -d 'Seconds for each point'
complete -c oshbench -l threads -x -d 'The most threads'
complete -c oshbench -l peer -x -d 'The other side of the operations of PE 0'
complete -c oshbench -l cliff -x -d 'The rise in time per byte that is a cliff'
complete -c oshbench -l csv -r -d 'Also write CSV'
complete -c oshbench -l help -d 'Print help'

for command in oshcc oshc++ oshcxx oshfort
    complete -c $command -l showme -d 'Print the command'
    complete -c $command --long-option=showme:{command,compile,link,incdirs,libdirs,libs,version}
end
