import RingMotion

/// The figures for many scenes together.
package struct Scorecard: Sendable {
  private let comparisons: [Comparison]

  package init(_ comparisons: [Comparison]) {
    self.comparisons = comparisons
  }

  /// One Markdown table of the figures.
  package var figures: String {
    let diameterErrors: [Double] = comparisons.flatMap(\.diameterErrorsPx)
    let curves: [Bool] = comparisons.flatMap(\.curvesRight)
    let columns: [(name: String, value: String)] = [
      ("scenes", "\(comparisons.count)"),
      ("right", Self.percent(comparisons.count(where: \.faults.isEmpty), of: comparisons.count)),
      ("false passes", "\(comparisons.count(where: \.isFalsePass))"),
      ("false fails", "\(comparisons.count(where: \.isFalseFail))"),
      ("tracked", Self.percent(diameterErrors.count, of: comparisons.map(\.ringsInFlight).reduce(0, +))),
      ("median diameter error", Self.median(diameterErrors)),
      ("median centre error", Self.median(comparisons.flatMap(\.centreErrorsPx))),
      ("curves", Self.percent(curves.count { $0 }, of: curves.count)),
    ]
    return Self.table(header: columns.map(\.name), rows: [columns.map(\.value)])
  }

  /// A Markdown table with a row for each true verdict and a column for each found one.
  package var confusion: String {
    let outcomes: [Comparison.Outcome] = comparisons.flatMap {
      $0.outcomes.isEmpty ? [Comparison.Outcome(truth: nil, found: nil)] : $0.outcomes
    }
    let verdicts: [Verdict?] = Verdict.allCases + [nil]
    func name(_ verdict: Verdict?) -> String { verdict?.rawValue ?? "none" }
    let rows: [[String]] = verdicts.filter { $0 != .inconclusive }.map { truth in
      [name(truth)] + verdicts.map { found in "\(outcomes.count { $0.truth == truth && $0.found == found })" }
    }
    return Self.table(header: ["drawn \\ found"] + verdicts.map(name), rows: rows)
  }

  private static func percent(_ part: Int, of whole: Int) -> String {
    whole == 0 ? "-" : "\((100 * Double(part) / Double(whole)).fixed(1))%"
  }

  private static func median(_ errorsPx: [Double]) -> String {
    errorsPx.isEmpty ? "-" : "\(errorsPx.sorted()[errorsPx.count / 2].fixed(2)) px"
  }

  private static func table(header: [String], rows: [[String]]) -> String {
    ([header, header.map { _ in "---" }] + rows).map { "| \($0.joined(separator: " | ")) |" }
      .joined(separator: "\n")
  }
}
