import RingGeometry
import RingImaging

/// A frame at several sizes, and when it was first shown.
package struct TimedPyramid: Sendable {
  package var time: Double
  package var pyramid: Pyramid

  package init(time: Double, pyramid: Pyramid) { (self.time, self.pyramid) = (time, pyramid) }
}

extension [TimedPyramid] {
  /// The index of the frame that is on screen at a time, or else of the first.
  package func index(at time: Double) -> Int { lastIndex { $0.time <= time } ?? 0 }

  package func picture(at time: Double) -> Pyramid { self[index(at: time)].pyramid }
}

/// The frames between two rests, with their map and what the network made of it.
package struct MappedFlight: Sendable {
  package let frames: [TimedPyramid]
  package let map: FlightMap
  package let output: Network.Output
  package let reading: Reading

  /// - Parameters:
  ///   - given: The two rests, which may be padded or a little off.
  ///   - frames: Distinct frames, two at least. The first and the last show the rests.
  ///   - frameCount: How many of them to map, if fewer than usual.
  ///   - threadCount: How many sizes may be searched at once. It never changes the result.
  package init(
    _ given: Route, frames: [TimedPyramid], keeping frameCount: Int? = nil, network: Network = .trained,
    threadCount: Int = 1
  ) {
    self.frames = frames
    map = FlightMap(given, frames: frames, keeping: frameCount, threadCount: threadCount)
    output = network.read(map)
    reading = Reading(logits: output.classes)
  }
}
