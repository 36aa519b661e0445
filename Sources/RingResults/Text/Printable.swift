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

  /// A name for a sentence, between backticks. The reports show that as code, in which nothing is markup.
  package var codeSpan: String {
    "`\(printable.replacing(#/`/#.matchingSemantics(.unicodeScalar), with: "\\u{60}"))`"
  }

  /// The text with `bracket` in place of the "[" that makes a CI server's command of `##[error]`,
  /// `##vso[task.complete]` or `[[ATTACHMENT|path]]`. They are obeyed anywhere in a line.
  func breakingCommands(with bracket: String) -> String {
    // The pattern is slow, and a long recording's JSON takes megabytes.
    guard utf8.contains(UInt8(ascii: "#")) || utf8.contains("[[A".utf8) else { return self }
    return replacing(#/(##[A-Za-z]*)\[|\[(?=\[ATTACHMENT)/#.matchingSemantics(.unicodeScalar)) {
      ($0.1 ?? "") + bracket
    }
  }
}
