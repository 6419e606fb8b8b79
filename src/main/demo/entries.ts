export const demoTasks = []
