// These know no flag: at each Tab they ask the game, so they never go stale. The answer's first
// line is "words", "files" or "folders". Each word then has a line, with a tab before its meaning.
// No script evaluates an answer, since it can hold the name of a save.

// macOS has bash 3.2, where `source <(...)` reads nothing and there is no `compopt`.
const BASH = `# Completion for worldgame. In ~/.bashrc: eval "$(worldgame completion bash)"
_worldgame() {
  local at kind line words=() current=\${COMP_WORDS[COMP_CWORD]}
  for ((at = 1; at < COMP_CWORD; at++)); do words+=("--word=\${COMP_WORDS[at]}"); done
  # Bash 3 leaves --flag=value in one word.
  if [[ $current == --*=* ]]; then
    words+=("--word=\${current%%=*}")
    current=\${current#*=}
  fi
  words+=("--word=$2")
  COMPREPLY=()
  {
    read -r kind
    while IFS= read -r line; do
      line=\${line%%$'\\t'*}
      # Bash would leave a dollar sign live. Within open quotes, what would break out is left out.
      case $current in
        \\'*) [[ $line == *\\'* ]] && continue ;;
        \\"*) [[ $line == *['"$\`\\!']* ]] && continue ;;
        *) printf -v line %q "$line" ;;
      esac
      COMPREPLY+=("$line")
    done
  } < <(command worldgame completion bash "\${words[@]}" 2>/dev/null)
  # Bash 3 cannot take back -o default, so there any file is offered when no word fits.
  case $kind in
    files) ;;
    folders) compopt +o default -o dirnames ;;
    *) compopt +o default ;;
  esac 2>/dev/null
  return 0
}
complete -o default -F _worldgame worldgame
`;

const ZSH = `#compdef worldgame
# Completion for worldgame. In ~/.zshrc, after compinit: source <(worldgame completion zsh)
_worldgame() {
  local -a typed answer described
  local line
  typed=("\${(@)words[2,CURRENT-1]}" "$PREFIX")
  answer=("\${(@f)$(command worldgame completion zsh "--word=\${(@)^typed}" 2>/dev/null)}")
  compset -P 1 '--[^=]##='
  case $answer[1] in
    files) _files ;;
    folders) _files -/ ;;
    *)
      for line in "\${(@)answer[2,-1]}"; do
        line=\${\${line//\\\\/\\\\\\\\}//:/\\\\:}
        described+=("\${\${line%$'\\t'}/$'\\t'/:}")
      done
      _describe worldgame described
      ;;
  esac
}
# As a file of $fpath, this is itself run at the first Tab.
if [[ $funcstack[1] == _worldgame ]]; then _worldgame; else compdef _worldgame worldgame; fi
`;

const FISH = `# Completion for worldgame. In ~/.config/fish/config.fish: worldgame completion fish | source
function __worldgame_complete
    set -l typed (commandline -opc)
    set -e typed[1]
    set -l token (commandline -ct)
    set -l answer (command worldgame completion fish --word=$typed --word="$token" 2>/dev/null)
    set -l flag (string match -r -- '^--[^=]+=' "$token")
    set -l value (string replace -r -- '^--[^=]+=' '' "$token")
    set -l found $answer[2..]
    switch "$answer[1]"
        case files
            # A command that fish does not know gets its own completion of files.
            set found (complete -C "__worldgame_files $value")
        case folders
            set found (__fish_complete_directories "$value")
    end
    string join \\n -- "$flag"$found
end
complete -c worldgame -f -a '(__worldgame_complete)'
`;

export const SHELL_SCRIPTS = { bash: BASH, zsh: ZSH, fish: FISH };

export type ShellName = keyof typeof SHELL_SCRIPTS;
