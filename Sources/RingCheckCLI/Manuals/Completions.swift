/// Each shell's completions.
enum Completions {
  /// It keeps to bash 3.2, which macOS ships.
  static var bash: String {
    let cases: [String] = Flag.allCases.compactMap { flag in
      let pattern: String = flag.names.joined(separator: " | ")
      switch flag.entry.value {
      case .choice(_, let words): return "    \(pattern)) words='\(words.joined(separator: " "))' ;;"
      case .text: return "    \(pattern)) return ;;"
      case .file, nil: return nil
      }
    }
    return """
      _ringcheck() {
        local word=${COMP_WORDS[COMP_CWORD]} words=''
        COMPREPLY=()
        case ${COMP_WORDS[COMP_CWORD - 1]} in
      \(cases.joined(separator: "\n"))
          *) [[ $word != -* ]] || words='\(Flag.names.joined(separator: " "))' ;;
        esac
        # With no reply, bash completes a file's name.
        [ -z "$words" ] || read -r -d '' -a COMPREPLY < <(compgen -W "$words" -- "$word") || true
      }
      complete -o default -F _ringcheck ringcheck

      """
  }

  static var zsh: String {
    let specs: [String] = Flag.allCases.flatMap { flag in
      let action: String =
        switch flag.entry.value {
        case nil: ""
        case .file: ":file:_files"
        case .text(let name): ":\(name.replacing(":", with: #"\:"#)): "
        case .choice(let name, let words): ":\(name):(\(words.joined(separator: " ")))"
        }
      let summary: String = flag.entry.summary.replacing("'", with: #"'\''"#).replacing(":", with: #"\:"#)
      return flag.names.map { name in
        let joint: String = !flag.takesValue ? "" : name == flag.rawValue ? "=" : "+"
        return "  '*\(name)\(joint)[\(summary)]\(action)' \\\n"
      }
    }
    return "#compdef ringcheck\n\n_arguments -S \\\n" + specs.joined() + "  '*:recording:_files'\n"
  }

  static var fish: String {
    Flag.allCases.map { flag in
      let value: String =
        switch flag.entry.value {
        case nil: ""
        case .file: " -r"
        case .text: " -x"
        case .choice(_, let words): " -x -a '\(words.joined(separator: " "))'"
        }
      let short: String = flag.shortName.map { " -s \($0.dropFirst())" } ?? ""
      let summary: String = flag.entry.summary.replacing("'", with: #"\'"#)
      return "complete -c ringcheck\(short) -l \(flag.rawValue.dropFirst(2))\(value) -d '\(summary)'\n"
    }.joined()
  }
}
