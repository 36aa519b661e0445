import Foundation
import RingSearch

/// The measurements that one decision is fitted on.
struct ChoiceTable: Sendable {
  /// One thing that could be chosen.
  struct Option: Sendable {
    var isRight: Bool
    var values: [Double]
  }

  /// Options of which one is chosen, or none. Choosing none is right if no option is.
  struct Choice: Sendable {
    /// Choices of one app share a fold.
    var app: String
    /// Whether the app is a real one, and no drawn scene.
    var isReal: Bool = false
    var recording: String
    var options: [Option]
  }

  private static let leadingColumns: [String] = ["app", "recording", "choice", "right", "real"]

  let featureNames: [String]
  var choices: [Choice] = []

  init<Kind: Feature>(_ kind: Kind.Type) { featureNames = Kind.allCases.map(\.rawValue) }

  /// One line for each option. Names hold no comma, so nothing is quoted.
  var csv: String {
    let rows: [[String]] = choices.enumerated().flatMap { number, choice in
      choice.options.map { option in
        [choice.app, choice.recording].map { $0.replacing(",", with: " ") } + [
          "\(number)", option.isRight ? "1" : "0", choice.isReal ? "1" : "0",
        ]
          + option.values.map { String(format: "%g", ($0 * 100).rounded() / 100 + 0) }
      }
    }
    return ([Self.leadingColumns + featureNames] + rows).map { $0.joined(separator: ",") + "\n" }.joined()
  }

  /// Refuses a table of other features, as its numbers would go to the wrong weights.
  mutating func read(_ file: URL) throws {
    let rows: [[String]] = try String(contentsOf: file, encoding: .utf8).split(whereSeparator: \.isNewline)
      .map { $0.components(separatedBy: ",") }
    guard rows.first == Self.leadingColumns + featureNames else {
      throw DevError(message: "\(file.path): its columns are not today's features; run `make measurements`")
    }
    var latestNumber: String?
    for (index, row) in rows.enumerated().dropFirst() {
      let values: [Double] = row.dropFirst(Self.leadingColumns.count).compactMap(Double.init)
      guard values.count == featureNames.count else {
        throw DevError(message: "\(file.path): line \(index + 1) needs \(featureNames.count) numbers")
      }
      if row[2] != latestNumber {
        choices.append(Choice(app: row[0], isReal: row[4] == "1", recording: row[1], options: []))
      }
      latestNumber = row[2]
      choices[choices.count - 1].options.append(Option(isRight: row[3] == "1", values: values))
    }
  }
}
