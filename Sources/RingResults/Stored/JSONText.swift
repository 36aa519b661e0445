import Foundation

/// A stored form as JSON with sorted keys. An object of plain values, or a list of numbers, takes one
/// line, so that a sample is one line of a diff.
package func jsonText(of value: some Encodable) -> String {
  let encoder: JSONEncoder = JSONEncoder()
  encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
  // With this, nothing in a stored form can fail to encode.
  encoder.nonConformingFloatEncodingStrategy = .convertToString(
    positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
  var text: String = ""
  for scalar in joiningFlatValues(in: (try? encoder.encode(value)) ?? Data()).unicodeScalars {
    // JSON allows these control characters raw, but a terminal would obey them.
    if (0x7F...0x9F).contains(scalar.value) {
      text += "\\u00\(String(scalar.value, radix: 16))"
    } else {
      text.unicodeScalars.append(scalar)
    }
  }
  return text.breakingCommands(with: "\\u005b") + "\n"
}

/// - Parameter pretty: JSON with one value or bracket on each line.
private func joiningFlatValues(in pretty: Data) -> String {
  func byte(_ character: Unicode.Scalar) -> UInt8 { UInt8(ascii: character) }
  var lines: [[UInt8]] = []
  /// The line of the latest opening bracket, while all that follows it could share that line.
  var opening: Int?
  for var line in Array(pretty).split(separator: byte("\n")).map(Array.init) {
    let body: ArraySlice<UInt8> = line.drop { $0 == byte(" ") }
    let afterKey: ArraySlice<UInt8> = body.dropFirst().drop {
      Character(Unicode.Scalar($0)).isLetter || (48...57).contains($0)
    }
    if afterKey.starts(with: "\" : ".utf8) {
      line.remove(at: afterKey.startIndex + 1)
    } else if body.first == byte("\"") {
      opening = nil
    }
    if let start: Int = opening, body.first == byte("}") || body.first == byte("]") {
      let members: [ArraySlice<UInt8>] = lines[(start + 1)...].map { $0.drop { $0 == byte(" ") } }
      line = lines[start] + members.joined(separator: [byte(" ")]) + body
      lines.removeSubrange(start...)
      opening = nil
    } else if line.last == byte("{") || line.last == byte("[") {
      opening = lines.count
    }
    lines.append(line)
  }
  return String(decoding: Array(lines.joined(separator: [byte("\n")])), as: UTF8.self)
}
