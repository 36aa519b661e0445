import Foundation
import RingScenes
import RingSearch
import Testing

@testable import ringcheck_dev

struct FittingTests {
  static let project = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(
    "../.."
  ).standardized

  @Test(arguments: Decision.all.indices)
  func theBuiltInWeightsAreWhatTheTableGives(index: Int) throws {
    let decision = Decision.all[index]
    let weights = decision.fit(to: try decision.table(in: Self.project).choices).weights
    #expect(weights.count == decision.builtInWeights.count)
    #expect(zip(weights, decision.builtInWeights).allSatisfy { abs($0 - $1) < 0.011 }, "run `make fit`")
  }

  @Test func theMeasuresAreThoseThatTheTablesWereMadeWith() throws {
    let file = Self.project.appendingPathComponent(ReferenceFlights.measuresPath)
    let stored = try JSONDecoder().decode([[Double]].self, from: Data(contentsOf: file))
    let measures = try ReferenceFlights.measures()
    #expect(measures.map(\.count) == stored.map(\.count) && !stored.contains([]))
    // A pair's score is a measure too, and the tables were made before the last fit.
    let scores = [LinkFeature.pair, .namedPair].compactMap(LinkFeature.allCases.firstIndex)
    for (now, then) in zip(measures, stored) {
      let changed = zip(now, then).enumerated().filter { abs($1.0 - $1.1) > 0.05 }.map(\.offset)
      #expect(
        changed.filter { !scores.contains($0 - PairFeature.allCases.count) } == [],
        "run `make measurements fit`")
    }
  }

  @Test func theFitRecoversTheWeightsThatMadeTheChoices() {
    var random = SeededRandom(seed: 1)
    let choices = (0..<6000).map { index in
      let values = [random.number(in: -1...1), random.number(in: -1...1)]
      // A few labels are a coin's toss.
      let isRight = random.chance(0.02 + 0.96 / (1 + exp(-(3 * values[0] - 2 * values[1] + 0.5))))
      return ChoiceTable.Choice(
        app: "\(index)", recording: "", options: [.init(isRight: isRight, values: values)])
    }
    let weights = ChoiceFit(choices, featureCount: 2).weights
    #expect(zip(weights, [3, -2, 0.5]).allSatisfy { abs($0 - $1) < 0.3 })
  }

  @Test func aTableOfOtherFeaturesIsRefused() {
    var table = Decision.all[0].emptyTable
    #expect(throws: DevError.self) { try table.read(Decision.all[2].tableFile(in: Self.project)) }
  }
}
