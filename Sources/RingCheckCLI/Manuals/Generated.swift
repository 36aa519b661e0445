/// What `--generate` prints.
enum Generated: String, CaseIterable, Sendable {
  case man
  case bash
  case zsh
  case fish

  var text: String {
    switch self {
    case .man: Manual.manPage
    case .bash: Completions.bash
    case .zsh: Completions.zsh
    case .fish: Completions.fish
    }
  }
}
