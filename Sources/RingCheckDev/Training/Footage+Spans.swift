import RingGeometry
import RingImaging
import RingJudge
import RingSearch

extension Footage {
  /// Calls `body` with the index and the distinct frames of each flight that shows any change, as the search keeps them.
  func forEachFlight(
    of flights: [(route: Route, span: ClosedRange<Double>)], _ body: (Int, [TimedPyramid]) -> Void
  )
    throws
  {
    var window = FrameWindow()
    var waiting: [Int] = Array(flights.indices)
    func finish(before time: Double) {
      for index in waiting where flights[index].span.upperBound < time && !window.frames.isEmpty {
        let frames: [TimedPyramid] = window.frames.during(flights[index].span).distinct(
          along: flights[index].route)
        if frames.count >= 2 { body(index, frames) }
      }
      waiting.removeAll { flights[$0].span.upperBound < time }
    }
    var shown: Frame?
    func take(until end: Double) {
      guard let shown, let start: Double = waiting.map({ flights[$0].span.lowerBound }).min(), start < end
      else { return }
      window.add(shown)
      window.drop(before: start)
      window.makeRoom()
      finish(before: end)
    }
    try forEachFrame { frame in
      take(until: frame.time)
      shown = frame
    }
    take(until: .infinity)
  }
}
