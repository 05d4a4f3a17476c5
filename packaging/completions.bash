# shellcheck shell=bash
# Completions for OxSHMEM's commands. With no match, bash offers file names.

_oxshmem_offer() {
    mapfile -t COMPREPLY < <(compgen "$@" -- "${COMP_WORDS[COMP_CWORD]}")
}

_oxshmem_options() {
    "$1" --help 2>/dev/null | grep -E '^ {2,6}-' | grep -oE ' --?[a-zA-Z][a-z-]*'
}

_oxshmem_oshrun() {
    local at option=
    for ((at = 1; at < COMP_CWORD; at++)); do
        # Bash splits a word at = and :, so what follows one still belongs to the option.
        if [[ ${COMP_WORDS[at]} == [=:] ]]; then
            option=${option:-value}
        elif [[ $option ]]; then
            option=
        else
            case ${COMP_WORDS[at]} in
                *-check | *-profile | *-tag-output | -l | *-report-bindings | *-dry-run | *-preload) ;;
                *-oversubscribe | *-allow-run-as-root | --) ;;
                *-genv | *-env) [[ ${COMP_WORDS[at + 2]} == = ]] || ((at++)); option=value ;;
                -*) option=${COMP_WORDS[at]} ;;
                *) return ;;
            esac
        fi
    done
    case $option:${COMP_WORDS[COMP_CWORD]} in
        *-bind-to:*) _oxshmem_offer -W 'share core hwthread socket numa none' ;;
        *-map-by:*) _oxshmem_offer -W 'slot node hwthread core socket numa ppr:' ;;
        *-stdin:*) _oxshmem_offer -W none ;;
        *-wdir:*) _oxshmem_offer -d ;;
        *-launcher:*) _oxshmem_offer -W 'srun mpirun mpiexec mpiexec.hydra flux none' ;;
        -H:* | *-host:*) _oxshmem_offer -A hostname ;;
        -x:*) _oxshmem_offer -e -W "$("${1/%oshrun/oshinfo}" 2>/dev/null | grep -oE '^  SHMEM_\w+')" ;;
        :-*) _oxshmem_offer -W "-np $(_oxshmem_options "$1")" ;;
        :*/*) ;;
        :?*) _oxshmem_offer -c -f ;;
    esac
}

_oxshmem_compiler() {
    if [[ ${COMP_WORDS[COMP_CWORD - 1]} == : || ${COMP_WORDS[COMP_CWORD]} == : ]]; then
        mapfile -t COMPREPLY < <(compgen -W 'command compile link incdirs libdirs libs version' -- "$2")
    elif [[ $2 == --* ]]; then
        _oxshmem_offer -W --showme
    fi
}

_oxshmem_other() {
    [[ $2 != -* ]] || _oxshmem_offer -W "$(_oxshmem_options "$1")"
}

complete -o default -F _oxshmem_oshrun oshrun
complete -o default -F _oxshmem_compiler oshcc oshc++ oshcxx oshfort
complete -o default -F _oxshmem_other oshinfo oshprof oshbench
