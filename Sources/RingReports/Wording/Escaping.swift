import RingResults

extension String {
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
    return mappingCodeSpans({ $0.markdownCode(inTable: inTable) }, prose: { $0.replacingScalars(escapes) })
  }

  /// A sentence as HTML, in the same way.
  var htmlSentence: String { mappingCodeSpans({ "<code>\($0.xmlEscaped)</code>" }, prose: \.xmlEscaped) }

  /// Backticks that do not pair up are prose.
  private func mappingCodeSpans(_ code: (String) -> String, prose: (String) -> String) -> String {
    let parts: [String] = printable.unicodeScalars.split(separator: "`", omittingEmptySubsequences: false)
      .map(String.init)
    guard parts.count % 2 == 1, !parts.dropFirst().dropLast().contains("") else { return prose(printable) }
    return parts.enumerated().map { $0 % 2 == 1 ? code($1) : prose($1) }.joined()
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

  /// With a capital first letter.
  var sentenceCased: String { prefix(1).uppercased() + dropFirst() }

  /// The end of a file's name in lower-case letters, digits and dashes: safe in any link, file system and
  /// CI artifact.
  var slug: String {
    let maxLength: Int = 60
    let bare: String = lowercased().replacing(#/\.[a-z][a-z0-9]{1,3}$/#, with: "")
    let words: [Substring] = bare.split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }
    let tail: Substring = words.joined(separator: "-").suffix(maxLength).drop { $0 == "-" }
    return tail.isEmpty ? "recording" : String(tail)
  }
}
