# Completes the commands, options and device names of tac-driver, as the program itself lists them.

_tac_driver() {
  local commands='devices run check bench validate advise compare' command= words=
  [[ " $commands " == *" ${COMP_WORDS[1]} "* && $COMP_CWORD -gt 1 ]] && command=${COMP_WORDS[1]}
  case $3 in
  --device | --device-specs | --npu-calls) words=$("$1" devices 2>/dev/null | sed '1d; s/ .*//') ;;
  --quantization-method) words='none ptq qat drq weight-only fp16' ;;
  --target-opset) words='UNIFORM_QUANTIZED TF XLA' ;;
  --strategy) words='optimal first-fit' ;;
  --precision) words='auto int8 int16x8' ;;
  --algorithm) words='accurate minmax' ;;
  *)
    if [[ $2 == -* ]]; then
      words=$("$1" $command --help 2>/dev/null | grep -oE '^  --?[a-z0-9-]+')
    elif ((COMP_CWORD == 1)); then
      words=$commands
    fi
    ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _tac_driver tac-driver
