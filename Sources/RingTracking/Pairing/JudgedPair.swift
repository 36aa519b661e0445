import RingAlignment
import RingDetection
import RingImaging
import RingMotion

/// A pair, and what the judge made of the frames between its rests.
package struct JudgedPair: Sendable {
  package let pair: Pair
  package let transition: Transition
  package let reading: Reading
  let evidence: FlightEvidence
  /// Whether the recording starts or ends while the size still has some way to go.
  let isUnfinished: Bool
}

extension JudgedPair {
  /// Nil if nothing changes between the two, or only what the recorder did.
  ///
  /// - Parameter frames: Those of its episode, and any around it in which a glitch may lie.
  init?(
    _ pair: Pair, among frames: [TimedPyramid], threadCount: Int, trace: (Alignment, [TimedPyramid]) -> Void
  ) {
    let first: Int = frames.lastIndex { $0.time <= pair.span.lowerBound } ?? 0
    let last: Int = frames.lastIndex { $0.time <= pair.span.upperBound } ?? 0
    let own: [TimedPyramid] = frames[first...last].distinct(along: pair.route)
    guard own.count >= 2 else { return nil }
    let alignment = Alignment(
      pair.route, frames: own, earlier: frames[...first].distinct(along: pair.route),
      later: frames[last...].distinct(along: pair.route),
      threadCount: threadCount)
    self.init(pair, flight: alignment.flight, frames: own)
    // A frame or two from another time, at either end of a file, is no rest to cut from or to.
    let isStale: Bool = [pair.departure, pair.arrival].contains {
      $0.touchesEdge && $0.seconds <= NamingLimits.briefRestSeconds
    }
    if transition.verdict == .cut,
      isStale
        || isWholePictureResized(from: own[0].pyramid, to: own[own.count - 1].pyramid, along: pair.route)
    {
      return nil
    }
    trace(alignment, own)
  }

  private init(_ pair: Pair, flight aligned: AlignedFlight, frames: [TimedPyramid]) {
    let ruling = Ruling(aligned)
    let flight: AlignedFlight = ruling.flight
    // A detector measures a rest more truly than the judge does, and the judge more truly than a faint box is.
    func reported(_ rest: Rest, settled: Pose) -> Pose {
      rest.coverage > 0 ? rest.middlePose : settled.shape == .box ? settled : rest.pose
    }
    let route = Route(
      from: reported(pair.departure, settled: flight.route.from),
      to: reported(pair.arrival, settled: flight.route.to))
    self.init(
      pair: pair, transition: ruling.transition().translated(to: route).withMeasuredRims(in: frames.picture),
      reading: flight.reading,
      evidence: FlightEvidence(of: ruling),
      isUnfinished: pair.arrival.isLastGlimpse && flight.isUnfinished
        || pair.departure.isFirstGlimpse && flight.isUnderWayAtStart)
  }
}
