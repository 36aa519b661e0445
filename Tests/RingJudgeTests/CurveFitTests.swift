import RingGeometry
import RingScenes
import Testing

@testable import RingJudge

struct CurveFitTests {
  static func points(of curve: Curve, fps: Double = 60, noise: Double = 0.0005) -> [Curve.Point] {
    var random = SeededRandom(seed: 3)
    return stride(from: 0.45, to: curve.start + 1.6 * curve.duration, by: 1 / fps).map {
      Curve.Point(time: $0, progress: curve.progress(at: $0) + random.number(in: -noise...noise))
    }
  }

  @Test func curvesHaveTheirTextbookValues() {
    // 1 − e^(−π)(1 + π) for the spring, and CSS's ease-in at its middle.
    #expect(abs(Curve(kind: .spring, start: 0, duration: 1).progress(at: 0.5) - 0.82103) < 1e-4)
    #expect(abs(Curve(kind: .easeIn, start: 0, duration: 1).progress(at: 0.5) - 0.31536) < 1e-4)
    #expect(abs(Curve(kind: .ease, start: 0, duration: 1).progress(at: 0.5) - 0.8024) < 1e-4)
    #expect(Curve(kind: .linear, start: 1, duration: 2).progress(at: 0.5) == 0)
  }

  @Test(arguments: Curve.Kind.allCases.filter { $0 != .cubicBezier }, [30.0, 60])
  func findsTheKindItsDurationAndAStartBetweenFrames(kind: Curve.Kind, fps: Double) throws {
    let fit = try #require(
      Curve.fitted(to: Self.points(of: Curve(kind: kind, start: 0.507, duration: 0.45), fps: fps)))
    #expect(fit.kind == kind)
    #expect(abs(fit.duration - 0.45) < 0.01 && abs(fit.start - 0.507) < 0.004 && fit.fitError < 0.001)
  }

  @Test(arguments: [-0.3, 0, 0.15, 0.5])
  func findsASpringsBounce(bounce: Double) throws {
    let fit = try #require(
      Curve.fitted(to: Self.points(of: Curve(kind: .spring, start: 0.5, duration: 0.6, bounce: bounce))))
    #expect(fit.kind == .spring && abs(fit.bounce - bounce) < 0.01 && abs(fit.duration - 0.6) < 0.01)
  }

  @Test func aFewBadFramesDoNotBendTheFit() throws {
    var points = Self.points(of: Curve(kind: .spring, start: 0.5, duration: 0.6))
    for index in 14...17 { points[index].progress -= 0.03 }
    let fit = try #require(Curve.fitted(to: points))
    #expect(abs(fit.duration - 0.6) < 0.01 && abs(fit.bounce) < 0.01)
  }

  @Test func findsTheControlPointsOfACurveWithNoName() throws {
    let curve = Curve(kind: .cubicBezier, start: 0.5, duration: 0.6, controlPoints: .init(0.8, 0, 0.2, 1))
    let fit = try #require(Curve.fitted(to: Self.points(of: curve)))
    let points = try #require(fit.controlPoints)
    #expect(fit.kind == .cubicBezier && abs(fit.duration - 0.6) < 0.03)
    #expect(max(abs(points.x1 - 0.8), abs(points.y1), abs(points.x2 - 0.2), abs(points.y2 - 1)) < 0.05)
  }

  @Test func repeatedFramesAreLeftOut() throws {
    var points = Self.points(of: Curve(kind: .ease, start: 0.5, duration: 0.5))
    for index in [7, 8, 12, 17, 18, 19] { points[index].progress = points[index - 1].progress }
    let fit = try #require(Curve.fitted(to: points))
    #expect(fit.kind == .ease && abs(fit.duration - 0.5) < 0.01)
  }

  /// A browser draws at 60 Hz, and its recorder stores the latest frame 25 times a second.
  @Test func lateFramesGiveTheRightCurveOrNone() {
    var random = SeededRandom(seed: 5)
    var namedCount = 0
    for kind in [Curve.Kind.spring, .linear, .easeOut, .easeInOut, .ease] {
      for _ in 0..<10 {
        let curve = Curve(kind: kind, start: random.number(in: 0.5...0.6), duration: 0.6)
        let points = stride(from: 0.4, to: 1.6, by: 0.04).map { time in
          let drawn = ((time - random.number(in: 0...0.02)) * 60).rounded(.down) / 60
          return Curve.Point(time: time, progress: curve.progress(at: drawn))
        }
        guard let fit = Curve.fitted(to: points) else { continue }
        namedCount += 1
        #expect(fit.kind == kind && abs(fit.duration - 0.6) < 0.06)
      }
    }
    #expect(namedCount >= 25)
  }

  @Test func leavesOutWhatItWouldHaveToGuess() {
    let steps = [0, 0.1, 0.3, 0.32, 0.33, 0.35, 0.6, 0.62, 0.63, 0.9, 0.91, 1]
    #expect(
      Curve.fitted(to: steps.enumerated().map { Curve.Point(time: Double($0) / 30, progress: $1) }) == nil)
    #expect(
      Curve.fitted(to: Self.points(of: Curve(kind: .easeOut, start: 0.5, duration: 0.3), fps: 10)) == nil)
  }

  @Test func nonsenseGivesNoCurveOrAFiniteOne() {
    var random = SeededRandom(seed: 4)
    let odd = [Double.nan, .infinity, -.infinity, 1e300, 0, 1]
    for count in 0..<200 {
      let points = (0..<count % 20).map {
        Curve.Point(
          time: Double($0 / 2), progress: random.chance(0.1) ? random.pick(odd) : random.number(in: -1...2))
      }
      #expect(Curve.fitted(to: points).map { ($0.start + $0.duration + $0.bounce).isFinite } ?? true)
    }
  }
}
