import Foundation
import RingScenes
import RingSearch

/// A fitted decision: its table of measurements, and the source file that holds its weights.
struct Decision: Sendable {
  static let all: [Decision] = [
    Decision("pair", LinearModel.pair), Decision("named-pair", LinearModel.namedPair),
    Decision("link", LinearModel.link),
  ]

  private static let foldCount: Int = 5
  private static let foldSeed: Int = 1

  let name: String
  let emptyTable: ChoiceTable
  /// One for each feature, and then the bias.
  let builtInWeights: [Double]
  private let typeName: String

  private init<Kind>(_ name: String, _ model: LinearModel<Kind>) {
    (self.name, typeName) = (name, "\(Kind.self)")
    (emptyTable, builtInWeights) = (ChoiceTable(Kind.self), model.weights.values + [model.bias])
  }

  func tableFile(in project: URL) -> URL { project.appendingPathComponent("models/\(name).csv") }

  func table(in project: URL) throws -> ChoiceTable {
    var table: ChoiceTable = emptyTable
    try table.read(tableFile(in: project))
    return table
  }

  func fit(to choices: [ChoiceTable.Choice]) -> ChoiceFit {
    ChoiceFit(choices, featureCount: emptyTable.featureNames.count)
  }

  /// Fits the table, rewrites the weights' source file, and says how the fit does on apps that were left out.
  func refit(in project: URL) throws -> String {
    let table: ChoiceTable = try table(in: project)
    let weights: [Double] = fit(to: table.choices).weights
    let file: URL = project.appendingPathComponent(
      "Sources/RingSearch/Models/\(name.capitalized.replacing("-", with: "")).generated.swift")
    try Data(source(of: weights).utf8).write(to: file, options: .atomic)

    var random = SeededRandom(seed: Self.foldSeed)
    let apps: [String] = Set(table.choices.map(\.app)).sorted()
    let folds = [String: Int](uniqueKeysWithValues: apps.map { ($0, random.integer(in: 0..<Self.foldCount)) })
    let rightCount: Int = (0..<Self.foldCount).reduce(0) { sum, fold in
      let fit: ChoiceFit = fit(to: table.choices.filter { folds[$0.app] != fold })
      return sum + table.choices.count { folds[$0.app] == fold && fit.isRight(on: $0) }
    }
    let percent = String(format: "%.1f", 100 * Double(rightCount) / Double(table.choices.count))
    return
      "\(name): \(percent)% of \(table.choices.count) choices right, in \(Self.foldCount) folds of \(apps.count) apps"
  }

  private func source(of weights: [Double]) -> String {
    let numbers: [String] = weights.map { String(format: "%.2f", $0) }
    let cases: [String] = zip(emptyTable.featureNames, numbers).map { "    case .\($0): \($1)" }
    return """
      // Written by `make fit` from models/\(name).csv. Do not edit.

      extension LinearModel<\(typeName)> {
        package static let \(name.prefix(1) + name.capitalized.replacing("-", with: "").dropFirst()): Self = LinearModel(bias: \(numbers[numbers.count - 1])) { feature in
          switch feature {
      \(cases.joined(separator: "\n"))
          }
        }
      }

      """
  }
}
