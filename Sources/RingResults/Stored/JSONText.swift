import Foundation

/// A stored form as JSON with sorted keys, which is safe to print.
package func jsonText(of value: some Encodable) -> String {
  let encoder = JSONEncoder()
  encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
  // With this, nothing in a stored form can fail to encode.
  encoder.nonConformingFloatEncodingStrategy = .convertToString(
    positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
  // People search and review these files, so a key is spaced as usual and a list of numbers takes one line.
  let text: String = String(decoding: (try? encoder.encode(value)) ?? Data(), as: UTF8.self)
    .replacingOccurrences(of: #"(?m)^( *"\w+") :"#, with: "$1:", options: .regularExpression)
    .replacingOccurrences(of: #",\n *(?=-?\d)"#, with: ", ", options: .regularExpression)
  // JSON allows these control characters raw, but a terminal would obey them.
  return text.unicodeScalars.reduce(into: "") { safe, scalar in
    guard (0x7F...0x9F).contains(scalar.value) else { return safe.unicodeScalars.append(scalar) }
    safe += String(format: "\\u%04x", scalar.value)
  }.breakingCommands(with: "\\u005b") + "\n"
}
