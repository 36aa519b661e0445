extension String {
  /// The text on one line, with anything that a terminal or a CI server would obey, or XML would refuse,
  /// spelled out.
  package var printable: String {
    var result: String = ""
    for scalar in unicodeScalars {
      switch scalar.value {
      case 0x09: result += "\\t"
      case 0x0A: result += "\\n"
      case 0x0D: result += "\\r"
      // Controls, line separators, direction overrides, and the two code points that XML forbids.
      case 0x00...0x1F, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069, 0xFFFE, 0xFFFF:
        result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result.breakingCommands(with: "\\u{5B}")
  }

  /// The text with `bracket` in place of the "[" that makes a CI server's command of `##[error]`,
  /// `##vso[task.complete]` or `[[ATTACHMENT|path]]`. They are obeyed anywhere in a line.
  func breakingCommands(with bracket: String) -> String {
    guard utf8.contains(UInt8(ascii: "[")) else { return self }
    return replacing(#/(##[A-Za-z]*)\[|\[(?=\[ATTACHMENT)/#.matchingSemantics(.unicodeScalar)) {
      ($0.1 ?? "") + bracket
    }
  }

  /// For an XML attribute or body.
  var xmlEscaped: String {
    printable.replacingScalars(["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"])
  }

  /// The user's text as a Markdown code span: the only place where GitHub links no URL, mention or
  /// issue number in it.
  func markdownCode(inTable: Bool = false) -> String {
    let text: String = inTable ? printable.replacingScalars(["|": "\\|"]) : printable
    let longestRun: Int = text.utf8.split { $0 != UInt8(ascii: "`") }.map(\.count).max() ?? 0
    let fence: String = String(repeating: "`", count: longestRun + 1)
    let padding: String = longestRun > 0 ? " " : ""
    return fence + padding + text + padding + fence
  }

  /// A sentence as Markdown. Its `code` stays code, and nothing else in it can become markup.
  func markdownSentence(inTable: Bool = false) -> String {
    let marks: String.UnicodeScalarView = "\\`*_[]<>|#&~$@!".unicodeScalars
    let escapes: [Unicode.Scalar: String] = Dictionary(uniqueKeysWithValues: marks.map { ($0, "\\\($0)") })
    let parts: [String] = printable.unicodeScalars.split(separator: "`", omittingEmptySubsequences: false)
      .map(String.init)
    guard parts.count % 2 == 1, !parts.dropFirst().dropLast().contains("") else {
      return printable.replacingScalars(escapes)
    }
    return parts.enumerated().map { index, part in
      index % 2 == 1 ? part.markdownCode(inTable: inTable) : part.replacingScalars(escapes)
    }.joined()
  }

  /// The text with each listed character replaced. It works on scalars, so that a combining mark
  /// after a character cannot hide it.
  func replacingScalars(_ replacements: [Unicode.Scalar: String]) -> String {
    var result: String = ""
    for scalar in unicodeScalars {
      if let replacement: String = replacements[scalar] {
        result += replacement
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}
