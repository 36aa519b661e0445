import Foundation
import RingScenes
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

  @Test func theFitRecoversTheWeightsThatMadeTheChoices() {
    var random = SeededRandom(seed: 1)
    let choices = (0..<2000).map { index in
      let values = [random.number(in: -1...1), random.number(in: -1...1)]
      let isRight = random.chance(1 / (1 + exp(-(3 * values[0] - 2 * values[1] + 0.5))))
      return ChoiceTable.Choice(
        app: "\(index)", recording: "", options: [.init(isRight: isRight, values: values)])
    }
    let weights = ChoiceFit(choices, featureCount: 2).weights
    #expect(zip(weights, [3, -2, 0.5]).allSatisfy { abs($0 - $1) < 0.3 })
  }

  @Test func aTableOfOtherFeaturesIsRefused() {
    var table = Decision.crossing.emptyTable
    #expect(throws: DevError.self) { try table.read(Decision.link.tableFile(in: Self.project)) }
  }
}
