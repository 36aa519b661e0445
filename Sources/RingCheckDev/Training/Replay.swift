import Foundation
import RingGeometry
import RingImaging
import RingJudge
import RingScenes
import RingVideo

/// Maps a recording's labelled flights several times over: with other rectangles, other first and last frames, and
/// fewer frames between.
struct Replay {
  /// A recording gives about this many examples for the root of its number of flights. Real ones teach more.
  private static let exampleCounts: (wild: Double, drawn: Double) = (16, 4)
  /// The rests are taken this long before a flight and after it, but never more than half way to the next.
  private static let leadSeconds: ClosedRange<Double> = 0.08...0.3
  private static let settlingSeconds: ClosedRange<Double> = 0.1...0.6
  /// These shares of the examples have every other frame, rough rectangles, and rectangles that nothing flies between.
  private static let shares: (thinned: Double, rough: Double, stray: Double) = (0.25, 0.45, 0.27)
  /// A flight with fewer frames than this keeps them all.
  private static let minThinnedCount: Int = 10
  /// A rough rectangle is padded by up to this share of the smaller rest.
  private static let paddingShare: Double = 0.15
  /// Rests that overlap by less than this share are different elements'.
  private static let maxOverlapShare: Double = 0.05

  let label: LabelledRecording
  let video: URL
  let seed: Int

  /// The first example of each flight is as it was labelled.
  func examples() throws -> [Example] {
    var random = SeededRandom(seed: seed &+ Int(label.file.stableHash))
    let flights: [LabelledRecording.Flight] = label.transitions.filter {
      $0.optional != true && !$0.answers.isEmpty
    }
    let total: Double = label.isFromTheWild ? Self.exampleCounts.wild : Self.exampleCounts.drawn
    let count = Int((total / Double(max(flights.count, 1)).squareRoot()).rounded(.up))
    let wanted: [(flight: LabelledRecording.Flight, number: Int)] = flights.flatMap { flight in
      (0..<count).map { (flight, $0) }
    }
    let spans: [(route: Route, span: ClosedRange<Double>)] = wanted.map { flight, _ in
      let span: ClosedRange<Double> = label.span(
        of: flight, leadSeconds: random.number(in: Self.leadSeconds),
        settlingSeconds: random.number(in: Self.settlingSeconds))
      return (flight.route, span)
    }
    var examples: [Example] = []
    try RecordingFootage(source: .file(video.path), threadCount: 1).forEachFlight(of: spans) {
      index, frames in
      examples += example(
        of: wanted[index].flight, number: wanted[index].number, frames: frames, random: &random)
    }
    return examples
  }

  /// Empty if the recorder left nothing of a scale to see.
  private func example(
    of flight: LabelledRecording.Flight, number: Int, frames: [TimedPyramid], random: inout SeededRandom
  ) -> [Example] {
    var (route, frames, answers): (Route, [TimedPyramid], [Verdict?]) = (flight.route, frames, flight.answers)
    guard answers != [.scale] || min(frames.count - 2, flight.framesInFlight ?? 1) > 0 else { return [] }
    var name: String = "\(video.deletingPathExtension().lastPathComponent)@\(flight.start.text)"
    if number > 0 {
      name = "~" + name
      // With fewer frames a snap can look like a fast scale.
      if flight.framesInFlight ?? 0 >= Self.minThinnedCount, flight.verdict != Verdict.slideSnap.rawValue,
        random.chance(Self.shares.thinned)
      {
        let phase: Int = random.integer(in: 0..<2)
        frames = frames.indices.filter { $0 % 2 == phase || $0 == 0 || $0 == frames.count - 1 }.map {
          frames[$0]
        }
      }
      if random.chance(Self.shares.rough) {
        route = route.roughened(paddingShare: Self.paddingShare, by: &random)
      }
      if random.chance(Self.shares.stray),
        let stray: Route = wrongRoute(for: flight, screenPx: frames[0].pyramid.sizePx, random: &random)
      {
        (route, answers) = (stray, [nil])
      }
    }
    return [
      Example(
        FlightMap(route, frames: frames), name: name, fold: Example.fold(ofApp: label.appName),
        answers: answers)
    ]
  }

  /// The flight's rests in the wrong order, those of an element that flies at another time, or one of a wrong place or size.
  private func wrongRoute(
    for flight: LabelledRecording.Flight, screenPx: SIMD2<Double>, random: inout SeededRandom
  ) -> Route? {
    let flying: [Route] = label.transitions.filter { $0.start <= flight.end && flight.start <= $0.end }.map(
      \.route)
    // A rest that lies on the true one may be the same element's, after a scroll.
    let others: [Route] = label.routes.flatMap { [$0, $0.reversed] }.filter { other in
      flying.allSatisfy {
        min($0.from.overlapShare(with: other.from), $0.to.overlapShare(with: other.to)) < Self.maxOverlapShare
      }
    }
    guard random.chance(0.7) else {
      let screen = Pose(left: 0, top: 0, width: screenPx.x, height: screenPx.y)
      return flight.route.misfitted(in: screen, by: &random).flatMap { own in
        flying.contains { own.overlapShares(with: $0).min() > Route.maxMisfitShare } ? nil : own
      }
    }
    guard random.chance(0.65) else { return flight.route.strayed(in: screenPx, by: &random) }
    return others.count > 2 && random.chance(0.6) ? random.pick(others) : flight.route.reversed
  }
}

extension LabelledRecording {
  /// From before a flight until after it, without any other flight that touches its rests.
  func span(of flight: Flight, leadSeconds: Double, settlingSeconds: Double) -> ClosedRange<Double> {
    let others: [Flight] = transitions.filter { other in
      [other.from, other.to].contains {
        $0.pose.overlaps(flight.from.pose) || $0.pose.overlaps(flight.to.pose)
      }
    }
    let earliest: Double =
      others.map(\.end).filter { $0 <= flight.start && $0 < flight.end }.max() ?? -.infinity
    let latest: Double =
      others.map(\.start).filter { $0 >= flight.end && $0 > flight.start }.min() ?? .infinity
    let start: Double = max(flight.start - min(leadSeconds, (flight.start - earliest) / 2), 0)
    return start...max(flight.end + min(settlingSeconds, (latest - flight.end) / 2), start)
  }
}

extension LabelledRecording.Flight {
  /// Its right verdicts. Empty if both a scale and a fake are.
  var answers: [Verdict] {
    let all: [Verdict] = ([verdict] + (alsoRight ?? [])).compactMap(Verdict.init).filter {
      $0 != .inconclusive
    }
    guard !all.contains(.scale) else { return all.count == 1 ? all : [] }
    return Array(all.prefix(1))
  }
}
