import Foundation
import RingGeometry
import RingScenes
import Testing

@testable import RingJudge

struct LeastSquaresTests {
  @Test(arguments: 1...8)
  func solvesExactEquations(count: Int) throws {
    var random = SeededRandom(seed: count)
    func vector() -> SIMD8<Double> { SIMD8((0..<8).map { $0 < count ? random.number(in: -5...5) : 0 }) }
    let truth = vector()
    var equations = NormalEquations(unknownCount: count)
    equations.add(vector(), equals: 1000)
    equations.reset()
    for row in (0..<20).map({ _ in vector() }) { equations.add(row, equals: (row * truth).sum()) }
    let miss = try #require(equations.solution()) - truth
    #expect((miss * miss).sum() < 1e-18)
  }

  @Test func weightsGiveAWeightedMeanAndItsVariance() {
    var mean = NormalEquations(unknownCount: 1)
    mean.add([1, 0, 0, 0, 0, 0, 0, 0], equals: 10, weight: 3)
    mean.add([1, 0, 0, 0, 0, 0, 0, 0], equals: 2)
    #expect(mean.solution()?[0] == 8 && mean.variance(ofUnknown: 0) == 0.25)
  }

  @Test func anOpenUnknownHasNoSolutionUnlessDamped() {
    var equations = NormalEquations(unknownCount: 2)
    equations.add([1, 0, 0, 0, 0, 0, 0, 0], equals: 4)
    #expect(equations.solution() == nil && equations.variance(ofUnknown: 1) == .infinity)
    #expect(equations.solution(damping: 1) == [2, 0, 0, 0, 0, 0, 0, 0])
  }

  @Test func followsRosenbrocksValley() {
    let fit = LeastSquares(maxIterations: 100, differenceStep: 1e-6).fit(from: [-1.2, 1]) {
      [10 * ($0[1] - $0[0] * $0[0]), 1 - $0[0]]
    }
    #expect(fit.unknowns.allSatisfy { abs($0 - 1) < 1e-4 })
  }

  @Test(arguments: [(Loss.squared, false), (.huber(scale: 0.02), true), (.cauchy(scale: 0.1), true)])
  func onlyARobustLossIgnoresAnOutlier(loss: Loss, isRobust: Bool) {
    let values: [Double] = (0..<20).map { $0 == 6 ? 9 : 3 * exp(-0.2 * Double($0)) }
    let fit = LeastSquares(loss: loss, minImprovement: 1e-6).fit(from: [2.5, 0.3]) { unknowns in
      values.enumerated().map { unknowns[0] * exp(-unknowns[1] * Double($0)) - $1 }
    }
    #expect((abs(fit.unknowns[1] - 0.2) < 0.005) == isRobust)
  }

  @Test func residualsThatAreNoNumbersLeaveTheGuess() {
    #expect(LeastSquares().fit(from: [1]) { _ in [.nan] }.unknowns == [1])
  }
}
