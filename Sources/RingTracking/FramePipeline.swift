import Dispatch
import RingImaging
import RingMotion

/// Takes frames of one size through three stages that run side by side.
///
/// The caller's thread drops each frame in which nothing changed. Several threads reduce and search the rest,
/// each frame on its own. One thread follows and pairs the rings, in order, so the result is always the same.
final class FramePipeline {
  let frameSize: PixelRect

  private let pool: PicturePool = PicturePool()
  private let detectors: Recycler<RingDetector> = Recycler()
  private let lastStage: LastStage = LastStage()
  private let inOrder: DispatchQueue = DispatchQueue(label: "ringcheck.follow")
  /// One for each frame between the first stage and the end of the last.
  private let slots: DispatchSemaphore
  private let searchesInParallel: Bool
  private var sifter: FrameSifter = FrameSifter()
  private var distinctFrameCount: Int = 0
  private var lastTime: Double = 0

  init(frameSize: PixelRect, threadCount: Int) {
    self.frameSize = frameSize
    searchesInParallel = threadCount > 1
    slots = DispatchSemaphore(value: threadCount > 1 ? FollowingLimits.mostFramesAtOnce : 2)
  }

  func add(_ frame: Frame) {
    lastTime = frame.time
    if let changed: ChangedFrame = sifter.sift(frame) { submit(changed) }
  }

  private func submit(_ changed: ChangedFrame) {
    distinctFrameCount += 1
    let search: Search = Search { [pool, detectors] in
      let working: Level = Level.working(from: changed.frame.picture, pool: pool)
      let pyramid: Pyramid = Pyramid(working: working, frame: changed.frame.picture, pool: pool)
      let detector: RingDetector = detectors.take() ?? RingDetector()
      defer { detectors.putBack(detector) }
      let rims: [Rim] = detector.rims(
        in: pyramid, workingScale: working.scale, changes: changed.changes, fineChanges: changed.fineChanges)
      return SearchedFrame(
        time: changed.frame.time, pyramid: pyramid, workingScale: working.scale, changes: changed.changes,
        sightings: rims.map { Sighting($0, in: pyramid) })
    }
    slots.wait()
    if searchesInParallel { DispatchQueue.global().async(execute: search.run) } else { search.run() }
    inOrder.async { [lastStage, slots] in
      if let searched: SearchedFrame = search.takeResult() { lastStage.add(searched) }
      slots.signal()
    }
  }

  /// `time` is when the last frame left the screen, if that is known.
  func finish(at time: Double?) -> Findings {
    if let changed: ChangedFrame = sifter.flush() { submit(changed) }
    var findings: Findings = inOrder.sync { lastStage.finish(at: time ?? lastTime) }
    findings.distinctFrameCount = distinctFrameCount
    return findings
  }
}

/// The search of one frame, and its result. The semaphore orders the one write before the one read.
private final class Search: @unchecked Sendable {
  private let done: DispatchSemaphore = DispatchSemaphore(value: 0)
  private var work: (@Sendable () -> SearchedFrame)?
  private var result: SearchedFrame?

  init(_ work: @escaping @Sendable () -> SearchedFrame) { self.work = work }

  @Sendable func run() {
    result = work?()
    work = nil
    done.signal()
  }

  func takeResult() -> SearchedFrame? {
    done.wait()
    return result.take()
  }
}

/// Used only on the pipeline's serial queue.
private final class LastStage: @unchecked Sendable {
  private let follower: Follower = Follower()
  private let matchmaker: Matchmaker = Matchmaker()

  func add(_ searched: SearchedFrame) {
    follower.hold(until: searched.time)
    matchmaker.advance(follower, to: searched.time)
    follower.add(searched)
  }

  func finish(at time: Double) -> Findings {
    follower.hold(until: time)
    matchmaker.finish(follower)
    return matchmaker.findings
  }
}
