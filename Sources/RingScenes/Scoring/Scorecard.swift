import RingGeometry

/// The figures for many scenes together.
package struct Scorecard: Sendable {
  private let comparisons: [Comparison]

  package init(_ comparisons: [Comparison]) {
    self.comparisons = comparisons
  }

  var rightPercent: Double? { Self.percent(comparisons.map(\.faults.isEmpty)) }
  var curvesPercent: Double? { Self.percent(comparisons.flatMap(\.curvesRight)) }
  var glitchesPercent: Double? { Self.percent(comparisons.flatMap(\.glitchesFound)) }
  var trackedPercent: Double? { Self.percent(total(\.diameterErrorsPx.count), of: total(\.ringsInFlight)) }
  var falsePasses: Int { comparisons.count(where: \.isFalsePass) }
  var falseFails: Int { comparisons.count(where: \.isFalseFail) }
  var wrongCurves: Int { total(\.wrongCurves) }
  var falseGlitches: Int { total(\.falseGlitches) }

  /// One Markdown table of the figures.
  package var figures: String {
    func text(_ percent: Double?) -> String { percent.map { "\($0.fixed(1))%" } ?? "-" }
    let columns: [(name: String, value: String)] = [
      ("scenes", "\(comparisons.count)"), ("right", text(rightPercent)), ("false passes", "\(falsePasses)"),
      ("false fails", "\(falseFails)"), ("tracked", text(trackedPercent)),
      ("median size error", Self.median(comparisons.flatMap(\.diameterErrorsPx))),
      ("median centre error", Self.median(comparisons.flatMap(\.centreErrorsPx))),
      ("curves", text(curvesPercent)), ("wrong curves", "\(wrongCurves)"),
      ("glitches", text(glitchesPercent)), ("false glitches", "\(falseGlitches)"),
    ]
    return Self.table(header: columns.map(\.name), rows: [columns.map(\.value)])
  }

  /// A Markdown table with a row for each true verdict and a column for each found one.
  package var confusion: String {
    let outcomes: [Comparison.Outcome] = comparisons.flatMap {
      $0.outcomes.isEmpty ? [Comparison.Outcome(truth: nil, found: nil)] : $0.outcomes
    }
    let verdicts: [Verdict?] =
      Verdict.allCases
      + [nil]
    func name(_ verdict: Verdict?) -> String { verdict?.rawValue ?? "none" }
    let rows: [[String]] = verdicts.filter { $0 != .inconclusive }.map { truth in
      [name(truth)] + verdicts.map { found in "\(outcomes.count { $0.truth == truth && $0.found == found })" }
    }
    return Self.table(header: ["drawn \\ found"] + verdicts.map(name), rows: rows)
  }

  private func total(_ count: (Comparison) -> Int) -> Int {
    comparisons.map(count).reduce(0, +)
  }

  private static func percent(_ marks: [Bool]) -> Double? {
    percent(marks.count { $0 }, of: marks.count)
  }

  private static func percent(_ part: Int, of whole: Int) -> Double? {
    whole == 0 ? nil : 100 * Double(part) / Double(whole)
  }

  private static func median(_ errorsPx: [Double]) -> String {
    errorsPx.isEmpty ? "-" : "\(errorsPx.sorted()[errorsPx.count / 2].fixed(2)) px"
  }

  private static func table(header: [String], rows: [[String]]) -> String {
    ([header, header.map { _ in "---" }] + rows).map { "| \($0.joined(separator: " | ")) |" }
      .joined(separator: "\n")
  }
}
